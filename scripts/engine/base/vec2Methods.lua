-- What a vec2 does, wherever it keeps its parts. The games' are plain fields, which is how they
-- are saved. A Codea project's are in an array, so that what is assigned to `x` can be checked.
local partsEquality = require("engine.base.partsEquality")

local getmetatable, type = getmetatable, type
local sqrt, cos, sin = math.sqrt, math.cos, math.sin

---@class Vec2Methods
---@field len fun(self: vec2): number
---@field dist fun(self: vec2, other: vec2): number
---@field normalize fun(self: vec2): vec2
---@field rotate fun(self: vec2, radians: number): vec2 anticlockwise
---@field unpack fun(self: vec2): number, number

---Gives a metatable its methods, none of which changes its vector.
---@param methods any the metatable
---@param X any the key of the first part
---@param Y any
---@param new fun(x: number, y: number): any
---@param general? table<string, function> takes over when an operand is not of the usual type
return function(methods, X, Y, new, general)
    methods.__eq = partsEquality({ X, Y })

    function methods.__add(a, b)
        if general and getmetatable(a) ~= getmetatable(b) then
            return general.__add(a, b)
        end
        return new(a[X] + b[X], a[Y] + b[Y])
    end

    function methods.__sub(a, b)
        if general and getmetatable(a) ~= getmetatable(b) then
            return general.__sub(a, b)
        end
        return new(a[X] - b[X], a[Y] - b[Y])
    end

    function methods.__mul(a, b)
        if general and type(b) ~= "number" then
            return general.__mul(a, b)
        elseif not general and type(a) == "number" then
            a, b = b, a
        end
        return new(a[X] * b, a[Y] * b)
    end

    function methods:__div(divisor)
        if general and type(divisor) ~= "number" then
            return general.__div(self, divisor)
        end
        return new(self[X] / divisor, self[Y] / divisor)
    end

    function methods:__unm()
        return new(-self[X], -self[Y])
    end

    function methods:__tostring()
        return ("(%f, %f)"):format(self[X], self[Y])
    end

    function methods:len()
        local x, y = self[X], self[Y]
        return sqrt(x * x + y * y)
    end

    function methods:dist(other)
        if general and getmetatable(other) ~= methods then
            return general.dist(self, other)
        end
        -- As floats, since the squares of integers could overflow.
        local x, y = self[X] - other[X] + 0.0, self[Y] - other[Y] + 0.0
        return sqrt(x * x + y * y)
    end

    function methods:normalize()
        return methods.__div(self, methods.len(self))
    end

    function methods:rotate(radians)
        local cosine, sine, x, y = cos(radians), sin(radians), self[X], self[Y]
        return new(x * cosine - y * sine, x * sine + y * cosine)
    end

    function methods:unpack()
        return self[X], self[Y]
    end
end
