-- Plays in a trial, and raises whatever would show in a game.
local commands = require("games.dungeon.rules.run.commands")
local game = require("games.dungeon.game")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local sprites = require("games.dungeon.view.sprites")

local proof = {}

-- A conversation may branch, and go round for ever.
local MOST_ANSWERS = 24

---@param id string
function proof.demandSprite(id)
    if not registry:entry("sprite", id) then
        error(registry:unknown("sprite", id), 0)
    end
end

---@return string kind of monster to fight, with as few habits of its own as there can be
function proof.plainFoe()
    local foes = lists.filter(registry:all("monster"), function(monster)
        return not monster.friendly
    end)
    local plainest = lists.least(foes, function(monster)
        return #monster.tags + (monster.strategy and 1 or 0) + (monster.depths or { 99 })[1]
    end)
    return (plainest or registry:all("monster")[1]).id
end

---@param events Event[]
local function raiseSlips(events)
    for _, event in ipairs(events) do
        if event.type == "fault" then
            error(event.fault)
        end
    end
end

---Gives each answer to the choice that is waiting, and to those that follow, in copies of the run.
---@param run GameRunner
function proof.answerEachWay(run)
    proof.onlyLooks(run, "options", function()
        run.choices:current()
    end)
    local asking, answered = { run.choices:current() and run or nil }, 0
    for _, asked in ipairs(asking) do
        local bytes = game.encode(asked)
        for number = 1, math.min(#asked.choices:current().options, MOST_ANSWERS - answered) do
            local copy = game.decode(bytes, "cannot copy the run")
            raiseSlips(copy:happen(function()
                copy.choices:answer(number)
            end))
            copy:hash()
            answered, asking[#asking + 1] = answered + 1, copy.choices:current() and copy or nil
        end
    end
end

---Raises a slip, a missing sprite or unstorable state.
---@param scenario Scenario
---@param ... string commands; any that the campaign excludes is passed over
function proof.play(scenario, ...)
    local choices = scenario.run.choices
    for _, command in ipairs({ ... }) do
        local waiting = choices.waiting[#choices.waiting]
        if not commands.isExcluded(command) then
            scenario:play(command)
        end
        scenario.run:hash()
        if choices.waiting[#choices.waiting] ~= waiting then
            proof.answerEachWay(scenario.run)
        end
    end
    raiseSlips(scenario.events)
    for _, entity in ipairs(scenario.level:entities()) do
        if entity.sprite then
            proof.demandSprite(sprites.ofEntity(entity))
        end
    end
end

---For what the screen calls whenever it likes.
---@param run GameRunner
---@param name string of the function
---@param look fun()
function proof.onlyLooks(run, name, look)
    local before = run:hash()
    look()
    if run:hash() ~= before then
        error(("`%s` changed the game, but must only look"):format(name), 0)
    end
end

return proof
