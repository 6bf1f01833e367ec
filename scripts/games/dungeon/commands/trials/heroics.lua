-- Trials of what belongs to the hero: her traits, her abilities and her choices.
local Scenario = require("games.dungeon.rules.run.Scenario")
local blame = require("engine.mods.blame")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local proof = require("games.dungeon.commands.trials.proof")
local registry = require("games.dungeon.rules.registry")
local traits = require("games.dungeon.rules.traits")

---@type table<string, fun(entry: Entry, try: Trial)>
local trials = {}

local YARD = [[
    ........
    ........
    .@......
    ........
]]
local HOME_X, HOME_Y, STURDY, TURNS_OF_STATUS = 1, 1, 60, 100
-- A monster stands to her east before each.
local EXERCISES = {
    { "wait", "east", "east", "wait" },
    { "shove east", "wait" },
    { "north", "south", "south" },
    { "lamp shuttered", "wait", "east", "lamp bright" },
    { "kindle east", "wait", "wait" },
}

---@param scenario Scenario
---@param range integer
---@return Creature monster east of the hero, who is back where she began
local function squareUp(scenario, range)
    local level, monster = scenario.level, nil
    scenario.run:happen(function()
        for _, other in ipairs(level:entities("monster")) do
            other:remove()
        end
        level:tile(HOME_X, HOME_Y):moveEntity(scenario.player)
        monster = level:spawn(proof.plainFoe(), level:tile(HOME_X + range, HOME_Y))
        monster.sheet.maxHealth, monster.sheet.health = STURDY, STURDY
    end)
    return monster --[[@as Creature]]
end

---At a monster beside her and one further off, at bare floor, and toward a wall.
---@param scenario Scenario
---@param ability AbilityDefinition
local function useAbility(scenario, ability)
    local run, player = scenario.run, scenario.player
    local far = math.min(ability.range or 1, 4)
    for _, aim in ipairs({ { 1, 1, 0 }, { far, far, 0 }, { 1, 0, 1 }, { far, -1, 0 } }) do
        squareUp(scenario, aim[1])
        local tile = ability.range and player:tile():offset(aim[2], aim[3])
        proof.onlyLooks(run, "area", function()
            if ability.area then
                ability.area(player, tile --[[@as Tile]])
            end
        end)
        lists.extend(
            scenario.events,
            run:happen(function()
                player:invoke(ability.id, tile)
            end)
        )
        proof.answerEachWay(run)
        proof.play(scenario, "wait")
    end
end

---Has her do, and suffer, most of what a trait can hear of or adjust.
---@param scenario Scenario
---@param goesDown boolean which costs the making of a level
local function workOut(scenario, goesDown)
    local run, player = scenario.run, scenario.player
    local function happen(action)
        lists.extend(scenario.events, run:happen(action))
        proof.play(scenario, "wait")
    end
    for _, exercise in ipairs(EXERCISES) do
        squareUp(scenario, 1)
        proof.play(scenario, table.unpack(exercise))
    end
    for _, ability in ipairs(player:abilities()) do
        useAbility(scenario, ability)
    end
    squareUp(scenario, 1).sheet.health = 1
    proof.play(scenario, "east", "east", "east")
    happen(function()
        player:hurt(1, "a trial")
        player:heal(1)
        player:receive(registry:all("item")[1].id)
    end)
    happen(function()
        player:hurt(100 * player.sheet.maxHealth, "a trial")
    end)
    if goesDown and run.level.depth < numbers.lastDepth then
        run:happen(function()
            run:descend()
        end)
        proof.answerEachWay(run)
        proof.play(scenario, "wait")
    end
end

---@param trait Entry
---@return Scenario scenario in which the hero has it
local function endowedWith(trait)
    local kind, id = trait.kind, trait.id
    local hero, challenge = kind == "hero" and id or nil, trait.members.rank
    local scenario = Scenario(YARD, {}, { hero = hero, challenge = challenge, lamp = true })
    local player = scenario.player
    scenario.run:happen(function()
        if kind == "lesson" then
            player:learn(id)
        elseif kind == "item" then
            player:receive(id)
        elseif kind == "status" then
            player:addStatus(id, TURNS_OF_STATUS)
        end
    end)
    return scenario
end

---@param entry Entry of any kind that can be a trait
---@param try Trial
local function tryTrait(entry, try)
    local trait = entry.value
    local isLasting = entry.kind == "hero" or entry.kind == "challenge"
    local hasHooks = next(entry.members.on) or next(entry.members.adjust) or trait.strike
    if isLasting or hasHooks or trait.ability or entry.kind == "lesson" then
        try("in a workout", function()
            workOut(endowedWith(entry), isLasting or trait.on.arrived or trait.on.entered)
        end)
    end
end

trials.hero, trials.challenge = tryTrait, tryTrait

function trials.lesson(entry, try)
    for _, hero in ipairs(entry.value.suits and registry:entriesOf("hero") or {}) do
        try(("when offered to '%s'"):format(hero.id), function()
            local scenario = endowedWith(hero)
            proof.onlyLooks(scenario.run, "suits", function()
                entry.value.suits(scenario.player)
            end)
        end)
    end
    tryTrait(entry, try)
end

function trials.ability(entry, try)
    local owner
    for _, kind in ipairs(traits.KINDS) do
        owner = owner
            or lists.find(registry:entriesOf(kind), function(trait)
                return trait.members.ability == entry.id
            end)
    end
    try("when used", function()
        useAbility(owner and endowedWith(owner) or Scenario(YARD), entry.value)
    end)
end

---Only whatever offers a choice knows what state it needs. So one that reads its state is judged
---where another trial has it offered.
function trials.choice(entry, try)
    local isWanting = false
    local function offered()
        local run = Scenario(YARD).run
        local function noteWant()
            isWanting = true
        end
        run.choices:offer(entry.id, setmetatable({}, { __index = noteWant }))
        return run
    end
    local function answerAll()
        local question = offered().choices:current()
        for number = 1, question and #question.options or 0 do
            local run = offered()
            run:happen(function()
                run.choices:answer(number)
            end)
            run:hash()
        end
    end
    try("when offered", function()
        local answered, fault = guard.try(answerAll)
        if not (answered or isWanting) then
            blame.passOn(fault)
        end
    end)
end

return { byKind = trials, tryTrait = tryTrait }
