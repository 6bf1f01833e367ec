local class = require("codea.class")

---@class vec2
---@field x number
---@field y number
---@operator add(vec2): vec2
---@operator sub(vec2): vec2
---@operator mul(number): vec2
---@operator div(number): vec2
---@operator unm: vec2
---@overload fun(x?: number, y?: number): vec2
local vec2 = class()

function vec2:init(x, y)
    self.x, self.y = (x or 0) + 0.0, (y or 0) + 0.0
end

function vec2.__add(a, b)
    return vec2(a.x + b.x, a.y + b.y)
end

function vec2.__sub(a, b)
    return vec2(a.x - b.x, a.y - b.y)
end

function vec2.__mul(a, b)
    if type(a) == "number" then
        a, b = b, a
    end
    return vec2(a.x * b, a.y * b)
end

function vec2:__div(divisor)
    return vec2(self.x / divisor, self.y / divisor)
end

function vec2:__unm()
    return vec2(-self.x, -self.y)
end

function vec2.__eq(a, b)
    return getmetatable(a) == getmetatable(b) and a.x == b.x and a.y == b.y
end

function vec2:__tostring()
    return ("(%f, %f)"):format(self.x, self.y)
end

---@return number
function vec2:len()
    return math.sqrt(self.x * self.x + self.y * self.y)
end

---@param other vec2
---@return number
function vec2:dist(other)
    return (self - other):len()
end

---@return vec2
function vec2:normalize()
    return self / self:len()
end

---@param radians number anticlockwise
---@return vec2
function vec2:rotate(radians)
    local cosine, sine = math.cos(radians), math.sin(radians)
    return vec2(self.x * cosine - self.y * sine, self.x * sine + self.y * cosine)
end

---@return number x
---@return number y
function vec2:unpack()
    return self.x, self.y
end

return vec2
