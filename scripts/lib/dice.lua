-- Content's `math.random`. The rules point it at the stream of whatever is under way.
local random = require("engine.random")

local dice = { stream = random.stream(0, "outside play") }

---Calls `action` with the dice set to a stream.
---@param stream Random
---@param action fun()
function dice.using(stream, action)
    local outer = dice.stream
    local _ <close> = setmetatable({}, {
        __close = function()
            dice.stream = outer
        end,
    })
    dice.stream = stream
    action()
end

---@param low? integer
---@param high? integer
---@return number
function dice.random(low, high)
    if not low then
        return dice.stream:fraction()
    end
    return dice.stream:between(high and low or 1, high or low)
end

---@return integer seed short enough to pass on to a friend
function dice.freshSeed()
    return math.random(1, 999999)
end

return dice
