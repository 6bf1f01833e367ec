-- Content's `math.random`. The rules point it at the stream of whatever is under way.
local random = require("engine.random")

local dice = { stream = random.stream(0, "outside play") }

-- The streams to go back to, which closing this does one at a time.
local outerStreams = setmetatable({}, {
    __close = function(streams)
        dice.stream = table.remove(streams)
    end,
})

---Calls `action` with the dice set to a stream.
---@param stream Random
---@param action fun()
function dice.using(stream, action)
    table.insert(outerStreams, dice.stream)
    local _ <close> = outerStreams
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
