local addVec2Methods = require("engine.base.vec2Methods")
local class = require("engine.base.class")

---@class vec2: Vec2Methods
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

---Arithmetic goes round `init`, for speed.
---@param x number
---@param y number
---@return vec2
local function new(x, y)
    return setmetatable({ x = x + 0.0, y = y + 0.0 }, vec2 --[[@as table]])
end

addVec2Methods(vec2, "x", "y", new)

return vec2
