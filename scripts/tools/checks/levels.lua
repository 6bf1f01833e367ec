-- Trials that make whole levels. They also run every furnisher, and the listeners.
local GameRunner = require("dungeon.rules.GameRunner")
local choose = require("dungeon.rules.choose")
local generator = require("dungeon.layout.generator")
local numbers = require("dungeon.rules.numbers")
local random = require("engine.random")

local levels = {}

local SEEDS_PER_VAULT, FEWEST_SOUND = 8, 2
local STROLL = { "wait", "north", "east", "south", "west", "wait" }

---@param definition table
---@param seed integer
---@return integer depth each of its depths in turn
local function depthFor(definition, seed)
    local first, last = table.unpack(definition.depths or { 1, numbers.lastDepth })
    return first + seed % (math.max(first, math.min(last, numbers.lastDepth)) - first + 1)
end

---In play an unsound level is made again, which hides the fault. So this takes first attempts.
---@param entry Entry
---@param try Trial
---@param seeds [integer, integer]
function levels.layout(entry, try, seeds)
    local isSound = true
    for seed = seeds[1], seeds[2] do
        local depth = depthFor(entry.value, seed)
        try(("at seed %d, depth %d"):format(seed, depth), function()
            local run = GameRunner(seed, "story")
            local fault = generator.attempt(run, depth, entry.value, 1, false)
            run:hash()
            if fault and isSound then
                isSound = false -- one seed is enough to go and look at
                error(fault, 0)
            end
        end)
    end
end

---A path may meet a vault badly now and then. It is at fault if that is nearly always.
---@param entry Entry
---@param try Trial
function levels.vault(entry, try)
    local sound, lastFault = 0, nil
    for seed = 1, SEEDS_PER_VAULT do
        local depth = depthFor(entry.value, seed)
        try(("at seed %d, depth %d"):format(seed, depth), function()
            local run, layout =
                GameRunner(seed, "story"), choose("layout", depth, random.stream(seed, "check"))
            local fault = layout and generator.attempt(run, depth, layout, 1, entry.value)
            run:hash()
            sound, lastFault = sound + (fault and 0 or 1), fault or lastFault
            if seed == SEEDS_PER_VAULT and sound < FEWEST_SOUND then
                error(lastFault, 0)
            end
        end)
    end
end

---Goes down through every depth, with a few turns on each.
---@param try Trial
function levels.descent(try)
    local run = GameRunner(1, "story")
    for depth = 1, numbers.lastDepth do
        try(("at seed 1, depth %d"):format(depth), function()
            run:begin(depth)
            for _, command in ipairs(STROLL) do
                run:perform(command)
            end
            run:hash()
        end)
    end
end

return levels
