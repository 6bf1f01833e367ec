-- How an Examiner plays Asteroids.
local Pen = require("games.asteroids.api.Pen")
local current = require("games.asteroids.rules.current")

local manner = { game = "asteroids" }

---@param step string controls, after how many steps they are held for: "30 left fire"
---@return integer count
---@return string controls
function manner.parse(step)
    local count, controls = step:match("^(%d%d?%d?%d?%d?%d?) (.+)$")
    return math.tointeger(tonumber(count)) or 1, controls or step
end

---@param _universe Universe
---@param step string
---@return fun(): string?
function manner.turnsOf(_universe, step)
    local left, controls = manner.parse(step)
    return function()
        left = left - 1
        return left >= 0 and controls or nil
    end
end

---@param universe Universe
function manner.settle(universe)
    current.universe = universe
end

---@param universe Universe
function manner.look(universe)
    universe:draw(Pen(1))
end

return manner
