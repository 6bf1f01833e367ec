local class = require("codea.class")

---Channels run from 0 to 255. One or two numbers give a grey and its alpha.
---@class color
---@field r number
---@field g number
---@field b number
---@field a number
---@overload fun(r: number, g?: number, b?: number, a?: number): color
local color = class()

function color:init(r, g, b, a)
    if b then
        self.r, self.g, self.b, self.a = r, g, b, a or 255
    else
        self.r, self.g, self.b, self.a = r, r, r, g or 255
    end
end

function color.__eq(x, y)
    return getmetatable(x) == getmetatable(y)
        and x.r == y.r
        and x.g == y.g
        and x.b == y.b
        and x.a == y.a
end

function color:__tostring()
    return ("(%g, %g, %g, %g)"):format(self.r, self.g, self.b, self.a)
end

return color
