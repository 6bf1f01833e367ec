-- What a player learns of each boss from its description, its hint and what it is seen to do.
local Duel = require("games.dungeon.bot.tricks.Duel")
local answers = require("games.dungeon.bot.tricks.answers")
local lists = require("engine.base.lists")

local tricks = {}

-- For how long she goes by where a boss was, when a pillar or steam hides it.
local TURNS_REMEMBERED = 8
local FIT = 0.75
local WATCHED_STATUSES = { "exposed", "tasting", "drawing_breath" }

---@param outlook Outlook
---@param wayOut Spot
---@return string? command
local function flee(outlook, wayOut)
    local step = outlook:wayToward({ wayOut }, true)
    local isPressed = outlook.ground:at(outlook.here).hurts
    if step and outlook:isMarked(outlook:beside(step)) and not isPressed then
        return "wait"
    end
    return step
end

---@param outlook Outlook
---@param memory table
---@return Boss? boss one that she knows a trick for
local function bossAtHand(outlook, memory)
    local boss = lists.find(outlook.foes, function(foe)
        return answers[foe.kind]
    end) --[[@as Boss?]]
    if boss then
        memory.boss, boss.seenOn, boss.turnsOf = boss, outlook.turn, {}
        memory.mindedOn = outlook.turn
        for _, status in ipairs(WATCHED_STATUSES) do
            boss.turnsOf[status] = outlook:turnsOfFoe(boss, status)
        end
    elseif memory.boss and outlook.turn > memory.mindedOn + TURNS_REMEMBERED then
        memory.boss = nil
    elseif memory.boss and (outlook:rangeTo(memory.boss) <= 1 or memory.boss.isInReach) then
        memory.boss = nil
    end
    return memory.boss
end

---@param outlook Outlook
---@param spots Spot[]
---@return boolean
local function isAmong(outlook, spots)
    return lists.find(spots, function(spot)
        return outlook:rangeTo(spot) == 0
    end) ~= nil
end

---@param duel Duel
---@return string? command a blow at a follower that is beside her
local function swat(duel)
    local pest = lists.find(duel.outlook.foes, function(foe)
        return foe.isInReach and not foe.isBoss
    end)
    local hasTime = not (duel:isInDanger() or duel.boss.isInReach)
    return pest and hasTime and duel:toward(pest) or nil
end

---@param duel Duel
---@param trick Trick
---@return string? command
local function fight(duel, trick)
    local boss = duel.boss
    local turnsOpen = duel:bossTurnsOf("exposed")
    if turnsOpen > 0 and boss.isInReach and not duel:isInDanger() then
        return duel:toward(boss)
    elseif turnsOpen >= boss.range then
        return duel:goBeside({ boss })
    end
    local command, isUrgent = trick.answer(duel)
    return not (isUrgent and command) and swat(duel) or command
end

---@param outlook Outlook
---@param memory table kept for as long as she is on this level
---@return string? command nil if no boss is at hand, or plain fighting will do
function tricks.choose(outlook, memory)
    local boss = bossAtHand(outlook, memory)
    if outlook:turnsOf("dawn_bearer") > 0 then
        return flee(outlook, outlook:things("way_out")[1])
    end
    local trick = boss and answers[boss.kind]
    local fixture = trick and outlook:props(trick.fixture)[1]
    if not (boss and trick and fixture) then
        return nil
    end
    local arena = outlook:roomOf(fixture)
    if isAmong(outlook, arena) or boss.isInReach then
        memory.hasFought = true
        return fight(Duel(outlook, boss), trick)
    end
    -- Once she has backed out to rest, she rests to the full.
    local isFit = outlook.health >= outlook.maxHealth * (memory.hasFought and 1 or FIT)
    local step = isFit and not outlook:isMarked(outlook.here) and outlook:wayToward(arena)
    memory.mindedOn = step and outlook.turn or memory.mindedOn -- the way round may be long
    return step and (outlook:isMarked(outlook:beside(step)) and "wait" or step) or nil
end

return tricks
