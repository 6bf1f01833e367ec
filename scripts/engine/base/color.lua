local channelsOf = require("engine.base.channelsOf")
local class = require("engine.base.class")
local partsEquality = require("engine.base.partsEquality")

---Channels run from 0 to 255. One or two numbers give a grey and its alpha.
---@class color
---@field r number
---@field g number
---@field b number
---@field a number
---@overload fun(r: number, g?: number, b?: number, a?: number): color
local color = class()

function color:init(r, g, b, a)
    self.r, self.g, self.b, self.a = channelsOf(r, g, b, a)
end

color.__eq = partsEquality({ "r", "g", "b", "a" })

function color:__tostring()
    return ("(%g, %g, %g, %g)"):format(self.r, self.g, self.b, self.a)
end

return color
