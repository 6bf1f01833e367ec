-- For each kind of content, situations that make its functions run. A trial raises its fault.
local Activity = require("games.dungeon.rules.run.Activity")
local Fault = require("engine.base.Fault")
local Moves = require("games.dungeon.rules.Moves")
local Scenario = require("games.dungeon.rules.run.Scenario")
local Strategy = require("games.dungeon.rules.Strategy")
local art = require("games.dungeon.api.art")
local displays = require("games.dungeon.rules.displays")
local heroics = require("games.dungeon.commands.trials.heroics")
local lists = require("engine.base.lists")
local proof = require("games.dungeon.commands.trials.proof")
local registry = require("games.dungeon.rules.registry")
local sprites = require("games.dungeon.view.sprites")

---@alias Trial fun(situation: string, action: fun()) runs the action, and notes any fault

---@type table<string, fun(entry: Entry, try: Trial, seeds?: [integer, integer])>
local trials = lists.copy(heroics.byKind)

local FARTHEST_RANGE, SEEDS_PER_RANGE, TURNS_OF_FIGHTING = 20, 3, 25
local ROW = ("."):rep(FARTHEST_RANGE + 4)
local HALL = table.concat({ ROW, ROW, ".@" .. ROW:sub(3), ROW, ROW }, "\n")

local demandSprite, play = proof.demandSprite, proof.play

---A hall with something east of Dot.
---@param kind string
---@param range integer
---@param seed? integer
---@return Scenario
---@return Entity
local function facing(kind, range, seed)
    local scenario = Scenario(HALL, {}, seed)
    return scenario, scenario.level:spawn(kind, scenario.level:tile(1 + range, 2))
end

function trials.migration(entry, try)
    try("on a run in which the mod has stored nothing", function()
        local scenario = Scenario(HALL)
        entry.value.migrate(scenario.run)
        play(scenario, "wait")
    end)
end

function trials.strategy(entry, try)
    local user = lists.find(registry:all("monster"), function(monster)
        return monster.strategy == entry.id
    end) or registry:get("monster", proof.plainFoe())
    if entry.members.decide == Strategy.decide then
        try("at range 0", function()
            local fault = Moves.faultIn(entry.value():selectMove(0))
            assert(not fault, fault)
        end)
    end
    for range = 1, FARTHEST_RANGE do
        try("at range " .. range, function()
            for seed = 1, SEEDS_PER_RANGE do
                local scenario, monster = facing(user.id, range, seed)
                monster.strategy = entry.id
                play(scenario, "wait")
            end
        end)
    end
end

function trials.monster(entry, try)
    try("in a fight", function()
        local scenario, monster = facing(entry.id, 1)
        for turn = 1, TURNS_OF_FIGHTING do
            if monster:exists() then
                scenario.level:tile(1, 2):moveEntity(scenario.player)
                scenario.level:tile(2, 2):moveEntity(monster)
                scenario.player.sheet.strength = turn
            end
            play(scenario, turn > 5 and "east" or "wait")
        end
    end)
end

function trials.item(entry, try)
    try("when picked up and used", function()
        local scenario = facing(entry.id, 1)
        scenario.player.sheet.health = 5
        play(scenario, "east", "use 1", "wait", "use 1", "wait")
        if entry.value.throw then
            scenario.player.inventory:add(entry.id, 2)
            scenario.level:spawn(proof.plainFoe(), scenario.level:tile(5, 2))
            play(scenario, "use " .. entry.id, ("throw %s 2 4"):format(entry.id), "wait")
        end
    end)
    heroics.tryTrait(entry, try)
end

function trials.thing(entry, try)
    try("when walked into", function()
        local scenario, thing = facing(entry.id, 1)
        thing:attracts(scenario.player)
        play(scenario, "east", "wait", "west", "east")
    end)
    if entry.value.rolls then
        try("when shoved into a monster", function()
            local scenario = facing(entry.id, 1)
            scenario.level:spawn(proof.plainFoe(), scenario.level:tile(4, 2))
            play(scenario, "shove east", "wait", "wait", "wait")
        end)
    end
end

trials.terrain = trials.thing

---@param entry Entry an interaction
---@param side "resident"|"mover"
---@return string? kind the first that it names; none for the hero or a wall
local function castAs(entry, side)
    local name = entry.value[side]
    local named = registry:resolve("entity", name, (entry.origins[side] or entry).mod)
    for _, kind in ipairs({ "monster", "thing", "item", "terrain" }) do
        named = named
            or lists.find(registry:entriesOf(kind), function(other)
                local isResident = side == "resident" and (name == "any" or name == "creature")
                return name == kind or isResident or lists.indexOf(other.members.tags, name)
            end)
    end
    return named and named.id
end

function trials.interaction(entry, try)
    local resident, mover = castAs(entry, "resident"), castAs(entry, "mover")
    if resident and not mover then
        try("when the hero walks into a " .. resident, function()
            play(facing(resident, 1), "east", "wait")
        end)
    elseif mover then
        try(("when a %s meets it"):format(mover), function()
            local scenario, entity = facing(mover, 1)
            local goal = resident and scenario.level:tile(3, 2) or scenario.player:tile()
            if resident then
                scenario.level:spawn(resident, goal)
            end
            if entity.sheet and not entry.value.crash then
                scenario.run:happen(function()
                    (entity --[[@as Creature]]):step(goal)
                end)
            end
            play(scenario, entry.value.crash and "shove east" or "wait", "wait")
        end)
    end
end

function trials.ai(entry, try)
    local user = lists.find(registry:entriesOf("monster"), function(monster)
        return monster.members.ai == entry.id
    end)
    if user then
        trials.monster(user, try)
    end
end

---A hall with elements under Dot and under a monster.
---@param ... string
---@return Scenario
local function wading(...)
    local scenario, monster = facing(proof.plainFoe(), 6)
    for _, id in ipairs({ ... }) do
        scenario.player:tile():pour(id)
        monster:tile():pour(id)
    end
    return scenario
end

function trials.element(entry, try)
    try("under the hero and under a monster", function()
        local scenario = wading(entry.id)
        scenario.player:tile():isHazard(scenario.player)
        play(scenario, "wait", "north", "wait")
    end)
end

function trials.reaction(entry, try)
    local agent, target = entry.members.agent, entry.members.target
    if agent and target then
        try("when it fires", function()
            play(wading(agent, target), "wait", "wait")
        end)
    end
end

function trials.status(entry, try)
    try("on the hero and on a monster", function()
        local scenario, monster = facing(proof.plainFoe(), 12)
        scenario.run:happen(function()
            scenario.player:addStatus(entry.id, 3)
            monster:addStatus(entry.id, 3)
        end)
        play(scenario, "wait", "north", "wait", "wait")
    end)
    heroics.tryTrait(entry, try)
end

function trials.quest(entry, try)
    try("from start to completion", function()
        local scenario = facing("key", 1)
        scenario.run:happen(function()
            scenario.run.quests:start(entry.id)
        end)
        play(scenario, "east", "wait")
        if entry.value.progress then
            entry.value.progress(scenario.run, scenario.run.quests.states[entry.id])
        end
        scenario.run:happen(function()
            scenario.run.quests:complete(entry.id)
        end)
        play(scenario, "wait")
    end)
end

function trials.connection(entry, try)
    for direction, picture in pairs({ east = "@22", north = "2\n2\n@" }) do
        try("when crossed going " .. direction, function()
            local scenario = Scenario(picture)
            local passage = scenario:connect(0, 0, direction, entry.id)
            local item = scenario.level:itemFor(passage)
            for _ = 1, 3 do
                demandSprite(sprites.ofPassage(passage) or "missing")
                play(scenario, direction)
                scenario.run:happen(function()
                    if item then
                        scenario.player:receive(item)
                    end
                end)
            end
        end)
    end
end

function trials.command(entry, try)
    try("with no arguments", function()
        local scenario = facing("key", 3)
        local command = entry.value.plan and Activity(entry.id):next(scenario.run)
        play(scenario, command or entry.value.perform and entry.id or "wait")
    end)
end

---@param entry Entry
---@param try Trial
---@param look fun(run: GameRunner, definition: any)
local function tryLooking(entry, try, look)
    try("as a run begins, and after a turn", function()
        local scenario = Scenario({})
        look(scenario.run, entry.value)
        play(scenario, "wait")
        look(scenario.run, entry.value)
    end)
end

function trials.meter(entry, try)
    tryLooking(entry, try, displays.read)
end

function trials.page(entry, try)
    tryLooking(entry, try, displays.entriesOn)
end

function trials.setting(entry, try)
    for _, option in ipairs(entry.members.options) do
        try("when it is " .. option, function()
            local scenario = Scenario({ settings = { [entry.id] = option } })
            play(scenario, "wait", "north", "east")
            displays.readings(scenario.run)
        end)
    end
end

function trials.sprite(entry, try)
    try("when loaded", function()
        local _, fault = art.load(entry.id)
        assert(not fault or entry.mod.manifest, fault) -- a mod's are judged as it loads
    end)
end

---A misspelt move may hide in a branch that no trial takes, so the text is searched too.
---@param path string
---@return Fault[]
local function misspeltMoves(path)
    local faults, moves = {}, Moves.public()
    for number, line in ipairs(Fault.linesOf(path)) do
        for name in line:gsub("%-%-.*", ""):gmatch("%f[%w_]Moves%.([%w_]+)") do
            local move = moves[name]
            local fault = type(move) == "table" and move.fault
            faults[#faults + 1] = fault and Fault(fault.message, { file = path, line = number })
                or nil
        end
    end
    return faults
end

return { byKind = trials, play = play, misspeltMoves = misspeltMoves }
