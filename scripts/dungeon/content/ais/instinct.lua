local dungeon = require("dungeon")

-- What every monster has unless its entry names another AI: anger, solidarity and boredom.
local Moves, numbers = dungeon.Moves, dungeon.numbers

local TURNS_OF_SULKING = 20
local IS_FOLLOWING = { calm = true, nasty = true }
local CAN_BE_ROUSED = { calm = true, bored = true }

local instinct = {}

---@param monster Monster
---@param news string with %s for its name
local function rouse(monster, news)
    if CAN_BE_ROUSED[monster.strategy] then
        monster:setStrategy("nasty")
        monster:addStatus("enraged", TURNS_OF_SULKING)
        if monster:isLit() then
            monster.run:say(news:format(monster:theName()), "bad")
        end
    end
end

---@param monster Monster
local function rallyKin(monster)
    for _, kin in ipairs(monster.run.level:entities(monster.kind)) do
        if kin ~= monster and kin:rangeTo(monster) <= numbers.rallyRange then
            kin:removeStatus("asleep")
            rouse(kin --[[@as Monster]], "%s joins in!")
        end
    end
end

---@param monster Monster
---@param state table
---@param event Event
function instinct.notice(monster, state, event)
    if event.type ~= "attacked" and event.type ~= "hurt" then
        return
    end
    state.idleTurns = nil
    if event.attacker ~= monster then
        monster:removeStatus("asleep")
        rouse(monster, "%s is enraged!")
    end
    if event.type == "attacked" then
        rallyKin(monster)
    end
end

---@param monster Monster
---@param state table
function instinct.think(monster, state)
    local run = monster.run
    if monster.strategy == "bored" and run.turn >= (state.boredUntil or 0) then
        monster:setStrategy(state.temper or "calm")
    elseif not (monster.spotted and IS_FOLLOWING[monster.strategy]) then
        return
    elseif monster:rangeTo(run.player) > numbers.noticeRange then
        state.idleTurns = nil
    elseif (state.idleTurns or 0) < numbers.turnsUntilBored then
        state.idleTurns = (state.idleTurns or 0) + 1
    else
        state.temper, state.idleTurns = monster.strategy, nil
        state.boredUntil = run.turn + TURNS_OF_SULKING
        monster:setStrategy("bored")
        if monster:isLit() then
            run:say(("%s gets bored and wanders off."):format(monster:theName()), "quiet")
        end
    end
end

dungeon.register.ai("instinct", instinct)

---Wants to be anywhere else.
---@class Bored: Strategy
local Bored = class(dungeon.Strategy)

---@param range integer
function Bored:selectMove(range)
    return range > numbers.noticeRange and Moves.random or Moves.awayFromPlayer
end

dungeon.register.strategy("bored", Bored)

return instinct
