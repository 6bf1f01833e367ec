-- By name, what each of the rules' numbers may be.
local numbers = require("games.dungeon.rules.numbers")

local LARGEST = 1000000
local RANGES = { lastDepth = { 1, 1000 }, lightRadius = { 0, 30 }, activeRange = { 0, 2048 } }

---@type table<string, Field>
local fields = {}

for name in pairs(numbers) do
    local low, high = table.unpack(RANGES[name] or { 0, LARGEST })
    fields[name] = { type = "integer", low = low, high = high }
end

return fields
