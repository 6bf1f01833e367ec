local blows = require("games.dungeon.bot.fight.blows")

---What stays the same about a foe while she thinks.
---@class Rival
---@field foe Foe
---@field menace number damage that it does her in a turn
---@field aim number the chance that its blow lands
---@field chance number that hers does
---@field impact Impact her blow's, once its guard is as usual
---@field isComing boolean whether it is making for her
---@field concern number how likely she is to have to fight it, if she leaves it be

---A foe as she imagines it, some actions from now.
---@class Figure
---@field rival Rival
---@field cell GroundCell
---@field health number if it is alive
---@field alive number the chance of that
---@field stunned integer
---@field burning integer
---@field marks? Spot[]
---@field isBraced boolean
---@field isAware boolean
---@field isRoused boolean whether it is in the fight for certain
---@field isShutOut? boolean

---What stays the same about the fight.
---@class FightSetting
---@field ground Ground
---@field hero Fighter
---@field depth integer
---@field strayMarks table<GroundCell, true> those of kegs, and of whatever is out of sight
---@field turnCost number in health
---@field isHeld boolean
---@field isSlow boolean whether her weapon takes a turn to wind up
---@field mayShove boolean
---@field sweep fun(direction: integer): Spot[] offsets from her, of what else her blow hits

---A fight as she imagines it: rough, and in averages. Damage is by the rules as the game's
---descriptions and log teach them.
---@class Skirmish
---@field setting FightSetting
---@field here GroundCell
---@field figures Figure[]
---@field turns integer
---@field taken number damage
---@field worst number the most that it could come to
---@field risk number the chance that it has been the end of her
---@field spent number oil and items, in health
---@field fires table<GroundCell, true> those that she has lit; shared, so never changed
---@field isWoundUp? boolean
---@field cleared? GroundCell where a barrel or keg no longer is
local Skirmish = class()

local NO_FIRES = {}
local TURNS_BURNING, TURNS_STUNNED, MARK_FACTOR = 3, 2, 2
-- A shooter spends some of its turns on taking aim, and on keeping away.
local SHOOTING_SHARE = 0.4
-- How much worse than its size a loss is, when it is all the health that she has.
local DREAD, COST_OF_DEFEAT = 1.5, 150

---@param setting FightSetting
---@param here GroundCell
---@param figures Figure[]
---@return Skirmish
function Skirmish.begin(setting, here, figures)
    local skirmish = { setting = setting, here = here, figures = figures, fires = NO_FIRES }
    skirmish.turns, skirmish.taken, skirmish.spent = 0, 0, 0
    skirmish.worst, skirmish.risk = 0, 0
    return setmetatable(skirmish, Skirmish)
end

---@return Skirmish
function Skirmish:copy()
    local figures = {}
    for index = 1, #self.figures do
        local figure = self.figures[index]
        figures[#figures + 1] = figure.alive > 0
                and {
                    rival = figure.rival,
                    cell = figure.cell,
                    health = figure.health,
                    alive = figure.alive,
                    stunned = figure.stunned,
                    burning = figure.burning,
                    marks = figure.marks,
                    isBraced = figure.isBraced,
                    isAware = figure.isAware,
                    isRoused = figure.isRoused,
                    isShutOut = figure.isShutOut,
                }
            or nil
    end
    return setmetatable({
        setting = self.setting,
        here = self.here,
        figures = figures,
        turns = self.turns,
        taken = self.taken,
        worst = self.worst,
        risk = self.risk,
        spent = self.spent,
        fires = self.fires,
        cleared = self.cleared,
        isWoundUp = self.isWoundUp,
    }, Skirmish)
end

---@param from Spot
---@param to Spot
---@return integer
local function rangeOf(from, to)
    local dx, dy = from.x - to.x, from.y - to.y
    return (dx < 0 and -dx or dx) + (dy < 0 and -dy or dy)
end

---@param cell GroundCell
---@return Figure?
function Skirmish:figureOn(cell)
    local figures = self.figures
    for index = 1, #figures do
        if figures[index].cell == cell and figures[index].alive > 0 then
            return figures[index]
        end
    end
end

---@param cell GroundCell
---@return number
function Skirmish:rangeToNearestFoe(cell)
    local least = math.huge
    for _, figure in ipairs(self.figures) do
        least = math.min(least, rangeOf(figure.cell, cell))
    end
    return least
end

---@param cell GroundCell
---@return string? prop
function Skirmish:propOn(cell)
    return cell ~= self.cleared and cell.prop or nil
end

---@param cell GroundCell
---@return boolean
function Skirmish:isFree(cell)
    return not (self:propOn(cell) or cell == self.here or self:figureOn(cell))
end

---@return integer damage of a turn spent burning
function Skirmish:scorch()
    return 2 + self.setting.depth // 3
end

---@return integer damage of a keg or a bomb
function Skirmish:blast()
    return 8 + 2 * self.setting.depth
end

---@param figure Figure
---@param damage number
---@param type string
function Skirmish:hurt(figure, damage, type)
    figure.health = figure.health - damage * (1 - (figure.rival.foe.resists[type] or 0) / 100)
    figure.alive = figure.health > 0 and figure.alive or 0
    figure.isRoused, figure.isAware = true, true
end

---Damage to her. An average would hide that she may not live through it.
---@param mean number if it comes
---@param most number
---@param chance number that it comes
function Skirmish:suffer(mean, most, chance)
    local excess = self.worst + most - self.setting.hero.health + 1
    if excess > 0 then
        local deadly = chance * math.min(1, excess / (2 * math.max(0, most - mean) + 1))
        self.risk = self.risk + (1 - self.risk) * deadly
    end
    self.taken, self.worst = self.taken + chance * mean, self.worst + chance * (mean + most) / 2
end

---Damage that cannot miss, to whoever is there.
---@param cell GroundCell
---@param force number
---@param type string
---@param chance? number that whatever deals it is still there to do so
function Skirmish:wound(cell, force, type, chance)
    local figure = self:figureOn(cell)
    if figure then
        self:hurt(figure, math.max(1, force * (chance or 1) - figure.rival.foe.armour // 2), type)
    elseif cell == self.here then
        self:suffer(math.max(1, force - self.setting.hero.armour // 2), force, chance or 1)
    end
end

---@param figure Figure
---@param damage number
function Skirmish:batter(figure, damage)
    self:hurt(figure, damage, "shove")
    if not figure.isBraced then
        figure.stunned, figure.isBraced = TURNS_STUNNED, true
    end
end

---@param figure Figure
function Skirmish:setAlight(figure)
    if not (figure.rival.foe.isFireproof or figure.cell.isWet) then
        figure.burning = math.max(figure.burning, TURNS_BURNING)
    end
end

---@param cell GroundCell
---@return boolean
function Skirmish:isAlight(cell)
    return cell.isAlight or self.fires[cell] or false
end

---@private
---@param figure Figure
function Skirmish:unleash(figure)
    local force = MARK_FACTOR * figure.rival.foe.strength
    for _, mark in ipairs(figure.marks) do
        local cell = self.setting.ground:at(mark)
        if cell ~= figure.cell then
            self:wound(cell, force, "blow", figure.alive)
        end
    end
end

---@private
---@param figure Figure
---@param farthest number the range from her that it will not step to
function Skirmish:stepNearer(figure, farthest)
    local exits = self.setting.ground:exits(figure.cell)
    for index = 1, #exits do
        local cell = exits[index]
        local range = cell and rangeOf(cell, self.here) or math.huge
        if cell and range < farthest and self:isFree(cell) and not self:isAlight(cell) then
            figure.cell, farthest = cell, range
        end
    end
end

---@private
---@param figure Figure
---@return boolean
function Skirmish:reaches(figure)
    local exits, cell = self.setting.ground:exits(self.here), figure.cell
    return exits[1] == cell or exits[2] == cell or exits[3] == cell or exits[4] == cell
end

---@private
---@param figure Figure
function Skirmish:act(figure)
    local rival, foe = figure.rival, figure.rival.foe
    if figure.stunned > 0 then
        figure.stunned = figure.stunned - 1
    elseif figure.marks then
        self:unleash(figure)
    elseif figure.isShutOut or foe.isAsleep and not figure.isRoused then
        return
    elseif not figure.isAware then
        figure.isAware = true
    elseif self:isAlight(figure.cell) and not (foe.isFireproof or foe.isHeld) then
        self:stepNearer(figure, math.huge)
    elseif self:reaches(figure) then
        self:suffer(rival.menace / rival.aim, foe.strength, figure.alive * rival.aim)
    elseif foe.isRanged then
        self:suffer(
            rival.menace / rival.aim,
            foe.strength,
            figure.alive * rival.aim * SHOOTING_SHARE
        )
    elseif (rival.isComing or figure.isRoused) and not foe.isHeld then
        self:stepNearer(figure, rangeOf(figure.cell, self.here))
    end
end

---The rest of the turn, after her action.
function Skirmish:passTurn()
    local setting, here = self.setting, self.here
    self.turns = self.turns + 1
    if self.fires[here] or setting.ground:isPerilous(here) then
        local burn = TURNS_BURNING * self:scorch()
        self:suffer(burn, burn, 1)
    end
    if setting.strayMarks[here] then
        self:wound(here, self:blast(), "blast")
    end
    for index = 1, #self.figures do
        local figure = self.figures[index]
        if figure.alive > 0 then
            self:act(figure)
            figure.marks = nil
            if self:isAlight(figure.cell) then
                self:setAlight(figure)
            end
            if figure.burning > 0 then
                figure.burning = figure.burning - 1
                self:hurt(figure, self:scorch(), "fire")
            end
        end
    end
end

---@private
---@param figure Figure
---@return number turns of plain blows that it would take to fell, with any fire helping
function Skirmish:turnsToFell(figure)
    local rival, scorch = figure.rival, self:scorch()
    local health = figure.health - figure.burning * scorch
    local turns = blows.hitsToFell(rival.impact, math.max(0, health)) / rival.chance
    if figure.burning == 0 then
        return turns
    end
    local together = figure.health / (scorch + rival.chance * rival.impact.mean)
    return math.max(1, turns, math.min(figure.burning, together))
end

---She goes on to fell them with plain blows, in the order in which they were listed.
---@return number cost of the whole fight, in health
function Skirmish:cost()
    local health, loss, later = self.setting.hero.health, self.taken, 0
    local busy, turns, headStart = 0, 0, self.isWoundUp and 1 or 0
    for index = 1, #self.figures do
        local figure = self.figures[index]
        if figure.alive > 0 then
            local rival, felling = figure.rival, self:turnsToFell(figure)
            if self.setting.isSlow then
                felling, headStart = math.max(2, felling) - headStart, 0
            end
            local share = figure.alive * (figure.isRoused and 1 or rival.concern)
            local walk = rangeOf(figure.cell, self.here) - 1
            local shots = rival.foe.isRanged and SHOOTING_SHARE * walk or 0
            local waiting = math.max(0, busy - walk)
            local strikes = math.max(0, waiting + felling + shots - 1 - figure.stunned)
            if figure.isShutOut then
                later = later + share * strikes * rival.menace
            else
                loss, busy = loss + share * strikes * rival.menace, busy + share * felling
            end
            turns = turns + share * (felling + walk)
        end
    end
    local peril = math.min(1, loss / health)
    local defeat = COST_OF_DEFEAT * self.risk
    local dread = DREAD * peril * peril * loss
    return loss + dread + defeat + later + self.spent + turns * self.setting.turnCost
end

return Skirmish
