-- Lists what she could do in a fight, each with the fight as it would then be.
local Direction = require("games.dungeon.rules.Direction")
local deeds = require("games.dungeon.bot.fight.deeds")
local lists = require("engine.base.lists")

---@class FightOption
---@field command string
---@field after Skirmish
---@field isTrick? boolean whether it is more than a step, a wait or a blow

---What she can afford.
---@class Means
---@field kindling? number what its oil is worth, in health; nil if there is too little
---@field feats fun(): Feat[]
---@field repertoire Repertoire
---@field mayShut boolean whether she would use the respite

local options = {}

---@param list FightOption[]
---@param skirmish Skirmish
---@param command string
---@param isTrick? boolean
---@return Skirmish after for the caller to change
local function add(list, skirmish, command, isTrick)
    local after = skirmish:copy()
    list[#list + 1] = { command = command, after = after, isTrick = isTrick }
    return after
end

---A barrel or a keg is rolled only at someone.
---@param list FightOption[]
---@param skirmish Skirmish
---@param cell GroundCell
---@param direction Direction
---@param outlook? Outlook
local function addShove(list, skirmish, cell, direction, outlook)
    local figure, prop = skirmish:figureOn(cell), skirmish:propOn(cell)
    if
        not (figure and not figure.isBraced or not figure and (prop == "barrel" or prop == "keg"))
    then
        return
    end
    local preview
    if outlook then
        preview = outlook.previews:of("shove", direction.name)
    else
        preview = deeds.foresee(skirmish, cell, direction.index)
    end
    local obstacle, command = preview and preview.obstacle, "shove " .. direction.name
    if preview and figure then
        deeds.shove(add(list, skirmish, command, true), cell, preview)
    elseif preview and type(obstacle) == "table" and skirmish:figureOn(obstacle) then
        deeds.roll(add(list, skirmish, command, true), cell, preview)
    end
end

---Blows, shoves, steps and waiting.
---@param skirmish Skirmish
---@param outlook? Outlook if the skirmish is as things stand, so that the screen has previews
---@return FightOption[]
function options.bodily(skirmish, outlook)
    local list, setting = {}, skirmish.setting
    local exits = setting.ground:exits(skirmish.here)
    for index = 1, #exits do
        local cell, direction = exits[index], Direction[index]
        local figure = cell and skirmish:figureOn(cell)
        if cell and figure and not figure.isShutOut then
            deeds.strike(add(list, skirmish, direction.name), cell, index)
        end
        if cell and setting.mayShove and not (figure and figure.isShutOut) then
            addShove(list, skirmish, cell, direction, outlook)
        end
    end
    add(list, skirmish, "wait").isWoundUp = setting.isSlow or nil
    for index = 1, setting.isHeld and 0 or #exits do
        local cell = exits[index]
        if cell and skirmish:isFree(cell) then
            add(list, skirmish, Direction[index].name).here = cell
        end
    end
    return list
end

---All that she could do now with no item and no ability.
---@param skirmish Skirmish
---@param outlook Outlook
---@param means Means
---@return FightOption[]
function options.all(skirmish, outlook, means)
    local list = options.bodily(skirmish, outlook)
    local isAnyNearFuel = lists.find(skirmish.figures, function(figure)
        return figure.cell.isFuel or figure.rival.foe.range == 2
    end)
    for index, cell in ipairs(outlook.ground:exits(skirmish.here)) do
        local direction = Direction[index].name
        local wouldCatch = cell and (cell.isFuel and isAnyNearFuel or skirmish:figureOn(cell))
        local fire = wouldCatch and means.kindling and outlook.previews:of("kindle", direction)
        if fire then
            local after = add(list, skirmish, "kindle " .. direction, true)
            after.spent = assert(means.kindling)
            deeds.burn(after, fire.hits)
        end
        if cell and means.mayShut and outlook.previews:of("shut", direction) then
            deeds.shut(add(list, skirmish, "shut " .. direction, true), cell)
        end
    end
    return list
end

return options
