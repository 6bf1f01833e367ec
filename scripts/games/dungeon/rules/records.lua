-- The small parts of the state that content is handed, and may add fields of its own to.
local plain = require("engine.state.plain")

---@class Stack
---@field kind string
---@field count integer
---@field pocket? integer a number that it keeps for as long as it is carried
---@field worn? boolean
---@field enchantment? integer
---@field points? integer what is left of the top one's durability

---@class StatusState
---@field turns integer
---@field [string] any

---@class QuestState
---@field isDone? boolean
---@field isFailed? boolean
---@field [string] any

---A Memory is a strategy's or an AI's, and has no field of ours. A PlanMemory has `steps`.
---@type table<string, any>
local records = {}

for _, name in ipairs({ "Stack", "StatusState", "QuestState", "Memory", "PlanMemory" }) do
    records[name] = class()
    plain.register(name, records[name])
end

return records
