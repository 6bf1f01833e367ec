local dungeon = require("dungeon")

-- What every monster has unless its entry names another AI: anger, solidarity and boredom.
local numbers = dungeon.numbers

local TURNS_OF_SULKING = 20
local IS_FOLLOWING = { calm = true, nasty = true }
local CAN_BE_ROUSED = { calm = true, bored = true }

local instinct = {}

---@param monster Monster
---@param news string? a template, with {name}
local function rouse(monster, news)
    if CAN_BE_ROUSED[monster.strategy] then
        monster:setStrategy("nasty")
        monster:addStatus("enraged", TURNS_OF_SULKING)
        if news and monster:isLit() then
            monster.run:say(news, "bad", { name = monster })
        end
    end
end

---@param monster Monster
local function rallyKin(monster)
    for _, kin in ipairs(monster:tile():creaturesWithin(numbers.rallyRange)) do
        if kin ~= monster and kin.kind == monster.kind then
            kin:removeStatus("asleep")
            if kin:isUnaware() then
                kin.awareness, kin.lastKnown = "searching", monster.run.player:tile()
            end
            rouse(kin --[[@as Monster]], "{name} joins in!")
        end
    end
end

---@param monster Monster
---@param state table
---@param event Event
function instinct.notice(monster, state, event)
    if event.type ~= "attacked" and event.type ~= "hurt" and event.type ~= "shoved" then
        return
    end
    state.idleTurns = nil
    if event.attacker ~= monster then
        monster:removeStatus("asleep")
        local blow = event.type == "attacked" and event.damage or 0
        rouse(monster, blow < monster.sheet.health and "{name} is enraged!" or nil)
    end
    if event.type == "attacked" and not event.isSneak then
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
            run:say("{name} gets bored and wanders off.", "quiet", { name = monster })
        end
    end
end

return instinct
