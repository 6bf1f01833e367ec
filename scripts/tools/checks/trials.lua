-- For each kind of content, situations that make its functions run. A trial raises its fault.
local Activity = require("dungeon.rules.Activity")
local Fault = require("lib.Fault")
local Moves = require("dungeon.rules.Moves")
local Scenario = require("dungeon.Scenario")
local Strategy = require("dungeon.rules.Strategy")
local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")
local sprites = require("dungeon.view.sprites")

---@alias Trial fun(situation: string, action: fun()) runs the action, and notes any fault

---@type table<string, fun(entry: Entry, try: Trial, seeds: [integer, integer])>
local trials = {}

local FARTHEST_RANGE, SEEDS_PER_RANGE, TURNS_OF_FIGHTING = 20, 3, 25
local ROW = ("."):rep(FARTHEST_RANGE + 4)
local HALL = table.concat({ ROW, ROW, ".@" .. ROW:sub(3), ROW, ROW }, "\n")

---@param id string
local function demandSprite(id)
    if not registry:entry("sprite", id) then
        error(registry:unknown("sprite", id), 0)
    end
end

---Plays, and raises whatever would show in a game: a slip, a missing sprite or unstorable state.
---@param scenario Scenario
---@param ... string
local function play(scenario, ...)
    for _, command in ipairs({ ... }) do
        scenario:play(command)
        scenario.run:hash()
    end
    for _, event in ipairs(scenario:eventsOf("fault")) do
        error(event.fault)
    end
    for _, entity in ipairs(scenario.level:entities()) do
        if entity.sprite then
            demandSprite(sprites.ofEntity(entity))
        end
    end
end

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

function trials.strategy(entry, try)
    local user = lists.find(registry:all("monster"), function(monster)
        return monster.strategy == entry.id
    end) or registry:all("monster")[1]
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
            scenario.level:spawn(registry:all("monster")[1].id, scenario.level:tile(5, 2))
            play(scenario, "use " .. entry.id, ("throw %s 2 4"):format(entry.id), "wait")
        end
    end)
end

function trials.thing(entry, try)
    try("when walked into", function()
        local scenario, thing = facing(entry.id, 1)
        thing:attracts(scenario.player)
        play(scenario, "east", "wait", "west", "east")
    end)
end

trials.terrain = trials.thing

function trials.status(entry, try)
    try("on Dot and on a monster", function()
        local scenario, monster = facing(registry:all("monster")[1].id, 12)
        scenario.run:happen(function()
            scenario.player:addStatus(entry.id, 3)
            monster:addStatus(entry.id, 3)
        end)
        play(scenario, "wait", "north", "wait", "wait")
    end)
end

function trials.quest(entry, try)
    try("from start to completion", function()
        local scenario = facing("key", 1)
        scenario.run:happen(function()
            scenario.run:startQuest(entry.id)
        end)
        play(scenario, "east", "wait")
        if entry.value.progress then
            entry.value.progress(scenario.run, scenario.run.quests[entry.id])
        end
        scenario.run:happen(function()
            scenario.run:completeQuest(entry.id)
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

function trials.sprite(entry, try)
    try("when loaded", function()
        local _, fault = sprites.load(entry.id)
        assert(not fault, fault)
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
