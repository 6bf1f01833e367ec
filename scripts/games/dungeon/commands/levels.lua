-- Trials that make whole levels. They also run every furnisher, and the listeners.
local Fault = require("engine.base.Fault")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local choose = require("games.dungeon.rules.choose")
local floorplans = require("games.dungeon.rules.layout.floorplans")
local generator = require("games.dungeon.rules.layout.generator")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local proof = require("games.dungeon.commands.trials.proof")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")

local levels = {}

local SEEDS_PER_VAULT, FEWEST_SOUND, SEEDS_PER_PLACE = 8, 2, 4
local DEPTHS_OF_CHOOSING = 3
local STROLL = { "wait", "north", "east", "south", "west", "wait" }

---@param definition table
---@param seed integer
---@return integer depth each of its depths in turn
local function depthFor(definition, seed)
    local first, last = table.unpack(definition.depths or { 1, numbers.lastDepth })
    return first + seed % (math.max(first, math.min(last, numbers.lastDepth)) - first + 1)
end

---A shipped layout is sound by itself, so then a mod's furnisher is the likely cause.
---@param layout Entry
---@param complaint string
---@return Fault
local function layoutFault(layout, complaint)
    local suspects = lists.filter(registry:entriesOf("furnisher"), function(furnisher)
        return furnisher.mod and furnisher.mod.manifest
    end)
    local names = table.concat(
        lists.map(suspects, function(suspect)
            return suspect.id
        end),
        ", "
    )
    local message = ("%s%s; `map --draft` shows it"):format(
        complaint,
        names == "" and "" or ", after the furnishers " .. names
    )
    return Fault(message, (not layout.mod.manifest and suspects[1] or layout).place)
end

---@param entry Entry a layout that is drawn by hand
---@param try Trial
local function tryDrawn(entry, try)
    local home = lists.find(registry:all("place"), function(place)
        return place.layout == entry.id
    end)
    local isSound = true
    for seed = 1, SEEDS_PER_PLACE do
        try("at seed " .. seed, function()
            local run, depth = GameRunner(seed, "story"), depthFor(home or entry.value, seed)
            local way = home and { place = home.id, key = tostring(depth) }
            local fault = generator.attempt(run, depth, entry.value, 1, false, way)
            run:hash()
            if fault and isSound then
                isSound = false
                error(Fault(fault .. "; `map --draft` shows it", entry.place))
            end
        end)
    end
end

---In play an unsound level is made again, which hides the fault. So this takes first attempts.
---@param entry Entry
---@param try Trial
---@param seeds [integer, integer]
function levels.layout(entry, try, seeds)
    local isSound, plan = true, floorplans.of(entry.value)
    if plan then
        return plan.checksum and tryDrawn(entry, try)
    end
    for seed = seeds[1], seeds[2] do
        local depth = depthFor(entry.value, seed)
        try(("at seed %d, depth %d"):format(seed, depth), function()
            local run = GameRunner(seed, "story")
            local fault = generator.attempt(run, depth, entry.value, 1, false)
            run:hash()
            if fault and isSound then
                isSound = false -- one seed is enough to go and look at
                error(layoutFault(entry, fault))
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

---Begins a run at a place; or if that is a side place, on the main way, and goes aside.
---@param run GameRunner
---@param place table
---@param depth integer
---@param layout? string in place of the one that it would have
function levels.visit(run, place, depth, layout)
    run:begin(place.side and depth or math.max(1, depth - 1))
    run:happen(function()
        run:travel({ place = place.id, depth = depth, layout = layout })
    end)
end

---@param entry Entry
---@param try Trial
function levels.place(entry, try)
    for seed = 1, SEEDS_PER_PLACE do
        local depth = depthFor(entry.value, seed)
        try(("at seed %d, depth %d"):format(seed, depth), function()
            local run = GameRunner(seed, "story")
            levels.visit(run, entry.value, depth)
            run:perform("wait")
            run:hash()
        end)
    end
end

---Goes down through every depth, with a few turns on each.
---@param try Trial
function levels.descent(try)
    local run = GameRunner(1, "story")
    for depth = 1, numbers.lastDepth do
        try(("at seed 1, depth %d"):format(depth), function()
            run.choices.waiting = {}
            run:begin(depth)
            if depth <= DEPTHS_OF_CHOOSING then
                proof.answerEachWay(run)
            end
            for _, command in ipairs(STROLL) do
                run:perform(command)
            end
            run:hash()
            run.score:total()
        end)
    end
end

return levels
