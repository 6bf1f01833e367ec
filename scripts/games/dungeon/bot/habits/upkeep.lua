-- Habits that see to her choices, her pack, her health and her lamp.
local Pack = require("games.dungeon.bot.Pack")
local answer = require("games.dungeon.bot.answers")
local lamp = require("games.dungeon.bot.lamp")

local upkeep = {}

local FIGHTING_RANGE, REMEDIES_FOR_A_MIMIC = 4, 3

---It takes no turn, so it comes before all else.
---@type Habit
function upkeep.answer(outlook, visit)
    local choice, mind = outlook:choice(), visit.mind
    return choice
        and "choose " .. (mind.style.isArtful and answer(outlook, choice, visit.whims) or 1)
end

---@type Habit
function upkeep.tidy(outlook, visit)
    local mind = visit.mind
    return not mind.shunsItems and visit.pack:tidy(outlook, mind.style.isArtful) or nil
end

---She rests in the dark, where it costs half the oil and fewer see her.
---@type Habit
function upkeep.rest(outlook, visit)
    local wantsAll = visit.isResting or visit.isRetreating
    local isHurt = wantsAll and outlook.health < outlook.maxHealth or not outlook:isFit()
    local command = isHurt and outlook:firstStepOf("rest") or nil
    visit.isResting = command ~= nil
    local mayShutter = command
        and visit.mind.style.isArtful
        and not outlook:foesWithin(FIGHTING_RANGE)[1]
    return mayShutter and lamp.tend(outlook, "dark") or command
end

---@type Habit
function upkeep.tendLamp(outlook, visit)
    local need = visit.route.isBarred and "light" or visit.stalker:lightNeed(outlook)
    return not outlook:foesWithin(2)[1] and lamp.tend(outlook, need) or nil
end

---@type Habit
function upkeep.meetDressCode(outlook, visit)
    local command = visit.pack:meetDressCode(outlook)
    visit.route.isExplored = not command and visit.route.isExplored
    return command
end

---It saves walking back.
---@type Habit
function upkeep.browse(outlook, visit)
    local isTempted = visit.isBrowsing or not visit.mind.shunsItems and outlook:seesWares()
    local step = isTempted and visit.pack:shop(outlook, true) or nil
    visit.isBrowsing = step ~= nil
    return step
end

---Exploring leaves a chest that breathes alone. In full health, what it holds is worth the fight.
---@type Habit
function upkeep.shop(outlook, visit)
    if not visit.route.isExplored or visit.mind.shunsItems then
        return nil
    end
    local isReady = outlook.health == outlook.maxHealth
        and Pack.remedies(outlook) >= REMEDIES_FOR_A_MIMIC
    return visit.pack:shop(outlook)
        or isReady and outlook:wayToward(outlook:things("false_chest"))
        or nil
end

return upkeep
