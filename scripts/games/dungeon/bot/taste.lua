local random = require("engine.random")

---Tastes differ from seed to seed, so that a sweep tries every build and goes everywhere.
---@param seed integer
---@param subject string
---@return number liking from 0 to 1
return function(seed, subject)
    return random.stream(seed, "bot " .. subject):fraction()
end
