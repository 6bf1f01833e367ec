-- vec3 and vec4, and what Codea's vec2 has beyond the engine's. No method changes its vector.
local addVec2Methods = require("engine.base.vec2Methods")
local check = require("codea.api.check")
local parts = require("codea.api.parts")
local run = require("codea.api.run")

local setmetatable, getmetatable, tonumber, sqrt = setmetatable, getmetatable, tonumber, math.sqrt

local Vec2 = parts("vec2", { "x", "y" }, 0.0)
local Vec3 = parts("vec3", { "xr", "yg", "zb" }, 0.0)
local Vec4 = parts("vec4", { "xr", "yg", "zb", "wa" }, 0.0)
local SIZES = { [Vec2] = 2, [Vec3] = 3, [Vec4] = 4 }

local vectors = {}

---@param value any
---@param position integer
---@param name string
---@return number
local function part(value, position, name)
    return (tonumber(value or 0) or check.refuse(value, position, name, "number")) + 0.0
end

---@return table
function vectors.vec2(x, y)
    x, y = tonumber(x) or part(x, 1, "vec2"), tonumber(y) or part(y, 2, "vec2")
    return setmetatable({ x + 0.0, y + 0.0 }, Vec2)
end

---@return table
function vectors.vec3(x, y, z)
    return setmetatable({ part(x, 1, "vec3"), part(y, 2, "vec3"), part(z, 3, "vec3") }, Vec3)
end

---@return table
function vectors.vec4(x, y, z, w)
    local vector = { part(x, 1, "vec4"), part(y, 2, "vec4"), part(z, 3, "vec4") }
    vector[4] = part(w, 4, "vec4")
    return setmetatable(vector, Vec4)
end

---@param other any
---@param like table the vector that it goes with
---@param name string
---@return table other
local function partner(other, like, name)
    local size = SIZES[getmetatable(like)] or check.refuse(like, 1, name, "vector")
    if (SIZES[getmetatable(other)] or 0) < size then
        check.refuse(other, 2, name, "vec" .. size)
    end
    return other
end

---@param name string
---@param combine fun(a: number, b: number): number
---@param takesNumbers boolean
---@return function operator which works part by part
local function operator(name, combine, takesNumbers)
    return function(a, b)
        local left, right = takesNumbers and tonumber(a), takesNumbers and tonumber(b)
        local metatable = getmetatable(left and b or a)
        if not (left or right) then
            partner(b, a, name)
        end
        local result = { 0.0, 0.0 }
        for slot = 1, SIZES[metatable] do
            result[slot] = combine(left or a[slot], right or b[slot])
        end
        return setmetatable(result, metatable)
    end
end

local shared = {}

shared.__add = operator("+", function(a, b)
    return a + b
end, false)
shared.__sub = operator("-", function(a, b)
    return a - b
end, false)
shared.__mul = operator("*", function(a, b)
    return a * b
end, true)
shared.__div = operator("/", function(a, b)
    return a / b
end, true)
shared.__idiv = operator("//", function(a, b)
    return a // b
end, true)

function shared:__unm()
    return shared.__mul(self, -1)
end

function shared:__tostring()
    return "(" .. ("%f"):rep(#self, ", "):format(table.unpack(self)) .. ")"
end

function shared:dot(other)
    partner(other, self, "dot")
    local sum = 0.0
    for slot = 1, #self do
        sum = sum + self[slot] * other[slot]
    end
    return sum
end

function shared:distSqr(other)
    partner(other, self, "dist")
    local sum = 0.0
    for slot = 1, #self do
        local difference = self[slot] - other[slot]
        sum = sum + difference * difference
    end
    return sum
end

function shared:lenSqr()
    return shared.dot(self, self)
end

function shared:len()
    return sqrt(shared.dot(self, self))
end

function shared:dist(other)
    return sqrt(shared.distSqr(self, other))
end

function shared:normalize()
    return shared.__div(self, shared.len(self))
end

for metatable in next, SIZES do
    for name, method in next, shared do
        metatable[name] = method
    end
end

---@param x number
---@param y number
---@return table
local function newVec2(x, y)
    return setmetatable({ x, y }, Vec2)
end

addVec2Methods(Vec2, 1, 2, newVec2, shared)

function Vec2:cross(other)
    partner(other, self, "cross")
    return self[1] * other[2] - self[2] * other[1]
end

local uncheckedRotate = Vec2.rotate

function Vec2:rotate(radians)
    return uncheckedRotate(self, check.number(radians, 1, "rotate"))
end

function Vec2:rotate90()
    return newVec2(0.0 - self[2], self[1])
end

---From the headings, so that a zero vector counts as pointing along x.
function Vec2:angleBetween(other)
    partner(other, self, "angleBetween")
    local angle = math.atan(other[2], other[1]) - math.atan(self[2], self[1])
    if math.abs(angle) > math.pi then
        return angle - (angle > 0 and 2 or -2) * math.pi
    end
    return angle
end

function Vec3:cross(other)
    local x, y, z = table.unpack(partner(other, self, "cross"))
    return vectors.vec3(
        self[2] * z - self[3] * y,
        self[3] * x - self[1] * z,
        self[1] * y - self[2] * x
    )
end

for name, constructor in next, vectors do
    run.globals[name] = constructor
end

return vectors
