-- Makes a Skirmish of what the screen shows, or of what a rehearsal came to.
local Skirmish = require("games.dungeon.bot.fight.Skirmish")
local blows = require("games.dungeon.bot.fight.blows")
local lists = require("engine.base.lists")
local lore = require("games.dungeon.bot.trial.lore")

---What she makes of a foe, from watching it.
---@class Stance
---@field foe Foe
---@field isComing boolean whether it is making for her
---@field concern number how likely she is to have to fight it, if she leaves it be

local imagine = {}

-- One that is put to sleep or left this far behind is less of a concern, but is not done with.
local OUT_OF_THE_FIGHT, CONCERN_LEFT = 10, 0.5
-- It may walk out of the gas, and a friend does not strike every turn.
local LINGERING_SHARE, HELP_SHARE = 0.6, 0.5

---@param ground Ground
---@param hero Fighter
---@param stance Stance
---@return Figure
local function figureOf(ground, hero, stance)
    local foe = stance.foe
    local rival = {
        foe = foe,
        menace = blows.menace(foe, hero),
        aim = blows.chance(foe, hero),
        chance = blows.chance(hero, foe),
        impact = blows.impact(hero.strength, foe.usualArmour),
        isComing = stance.isComing,
        concern = stance.concern,
    }
    return {
        rival = rival,
        cell = ground:at(foe),
        health = foe.health,
        alive = 1,
        stunned = foe.stunned,
        burning = foe.burning,
        marks = foe.marks,
        isBraced = foe.isBraced,
        isAware = foe.isAware,
        isRoused = false,
    }
end

---@param ground Ground
---@param shown Spot[] all the marks on the screen
---@param figures Figure[]
---@return table<GroundCell, true> cells those marked by none of the figures
local function strayMarks(ground, shown, figures)
    local counts, strays = {}, {}
    local function count(marks, each)
        for _, mark in ipairs(marks) do
            local cell = ground:at(mark)
            counts[cell] = (counts[cell] or 0) + each
            strays[cell] = counts[cell] > 0 or nil
        end
    end
    count(shown, 1)
    for _, figure in ipairs(figures) do
        count(figure.marks or {}, -1)
    end
    return strays
end

---@param figure Figure
---@return number urgency the harm that felling it saves, for each turn that that takes
local function urgencyOf(figure)
    local rival = figure.rival
    local turns = blows.hitsToFell(rival.impact, figure.health) / rival.chance
    return rival.concern * rival.menace / (turns + rival.foe.range - 1)
end

---@param figure Figure
---@return boolean
local function isInForABigBlow(figure)
    return figure.rival.foe.blowFactor >= 2
end

---@param outlook Outlook
---@param stances Stance[]
---@param turnCost number
---@param mayShove boolean
---@return Skirmish
function imagine.now(outlook, stances, turnCost, mayShove)
    local ground, hero, sweeps = outlook.ground, outlook:hero(), {}
    local figures = lists.map(stances, function(stance)
        return figureOf(ground, hero, stance)
    end)
    table.sort(figures, function(a, b)
        return urgencyOf(a) > urgencyOf(b)
    end)
    local weapon = outlook:weapon()
    local setting = {
        ground = ground,
        hero = hero,
        depth = outlook.depth,
        strayMarks = strayMarks(ground, outlook:marks(), figures),
        turnCost = turnCost,
        isHeld = outlook:turnsOf("held") > 0,
        isSlow = weapon ~= nil and lore.of(weapon).isSlow,
        mayShove = mayShove,
        sweep = function(direction)
            sweeps[direction] = sweeps[direction] or outlook.previews:sweep(direction)
            return sweeps[direction]
        end,
    }
    local skirmish = Skirmish.begin(setting, ground:at(outlook.here), figures)
    skirmish.isWoundUp = setting.isSlow and lists.find(figures, isInForABigBlow) ~= nil or nil
    return skirmish
end

---@param before Figure
---@param aftermath Aftermath
---@param hero Fighter
---@return Figure? figure nil if it is no longer against her
local function figureAfter(before, aftermath, hero)
    local rival = before.rival
    local foe = aftermath.foes[rival.foe.id]
    if not foe then
        return nil
    end
    local isFar = foe.range >= OUT_OF_THE_FIGHT
    local isOut = isFar or foe.isAsleep and not rival.foe.isAsleep
    local concern = rival.concern * (isOut and CONCERN_LEFT or 1)
    local stance = { foe = foe, isComing = rival.isComing, concern = concern }
    local figure = figureOf(aftermath.ground, hero, stance)
    figure.health = math.max(1, foe.health - LINGERING_SHARE * (aftermath.lingering[foe.id] or 0))
    figure.isRoused = not isOut
        and (foe.health < rival.foe.health or foe.isAwake and not rival.foe.isAwake)
    figure.isShutOut = isFar or nil
    return figure
end

---@param skirmish Skirmish as things stand
---@param aftermath Aftermath
---@return Skirmish
function imagine.after(skirmish, aftermath)
    local setting, hero, figures = lists.copy(skirmish.setting), aftermath.hero, {}
    local hurt = math.max(0, setting.hero.health - hero.health)
    hero.health = hero.health + hurt
    hero.strength = hero.strength + math.floor(HELP_SHARE * aftermath.help)
    for _, before in ipairs(skirmish.figures) do
        figures[#figures + 1] = figureAfter(before, aftermath, hero)
    end
    local ground = aftermath.ground
    setting.ground, setting.hero, setting.isHeld = ground, hero, aftermath.isHeld
    setting.strayMarks = strayMarks(ground, aftermath.marks, figures)
    for cell in next, skirmish.setting.strayMarks do
        setting.strayMarks[ground:at(cell)] = true
    end
    local after = Skirmish.begin(setting, ground:at(aftermath.here), figures)
    after.isWoundUp = skirmish.isWoundUp
    after:suffer(hurt, hurt, 1)
    return after
end

return imagine
