local plain = require("engine.state.plain")

---For tests: a random stream whose first results are given. After them it is the real stream.
---@class ScriptedDice
---@field results (number|boolean|"low"|"high")[] those not yet used
---@field private stream Random
---@overload fun(stream: Random, results: any[]): ScriptedDice
local ScriptedDice = class()
plain.register("ScriptedDice", ScriptedDice)

function ScriptedDice:init(stream, results)
    self.stream, self.results = stream, results
end

---@param result any
---@param wanted string
local function refuse(result, wanted)
    error(("the scripted dice have %s next, where %s is needed"):format(result, wanted), 0)
end

---@param low integer
---@param high integer
---@return integer
function ScriptedDice:between(low, high)
    if #self.results == 0 then
        return self.stream:between(low, high)
    end
    local result = table.remove(self.results, 1)
    local roll = result == "low" and low or result == "high" and high or result
    if math.type(roll) ~= "integer" or roll < low or roll > high then
        refuse(result, ("a whole number from %d to %d"):format(low, high))
    end
    return roll --[[@as integer]]
end

---@return number
function ScriptedDice:fraction()
    if #self.results == 0 then
        return self.stream:fraction()
    end
    local result = table.remove(self.results, 1)
    if type(result) ~= "number" or result < 0 or result >= 1 then
        refuse(result, "a fraction from 0 up to 1")
    end
    return result --[[@as number]]
end

---@param probability number
---@return boolean
function ScriptedDice:chance(probability)
    if #self.results == 0 then
        return self.stream:chance(probability)
    end
    local result = table.remove(self.results, 1)
    if type(result) ~= "boolean" then
        refuse(result, "true or false")
    end
    return result --[[@as boolean]]
end

---@param list any[]
---@return any
function ScriptedDice:pick(list)
    return #list > 0 and list[self:between(1, #list)] or nil
end

---Shuffling and splitting use no scripted result.
---@param list any[]
---@return any[]
function ScriptedDice:shuffle(list)
    return self.stream:shuffle(list)
end

---@return Random
function ScriptedDice:split()
    return self.stream:split()
end

return ScriptedDice
