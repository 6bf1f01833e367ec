-- What each of her actions would do to an imagined fight.
local blows = require("games.dungeon.bot.fight.blows")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")

local deeds = {}

local LONGEST_ROLL, KEG_REACH = 8, 2
-- A blow that takes two turns must do the work of two.
local WOUND_UP_FACTOR = 2

---@param skirmish Skirmish
---@return integer
local function crashForce(skirmish)
    return 2 + skirmish.setting.depth
end

---@param skirmish Skirmish
---@param figure Figure
local function hit(skirmish, figure)
    local rival, strength = figure.rival, skirmish.setting.hero.strength
    local impact = skirmish.turns == 0 and blows.impact(strength, rival.foe.armour) or rival.impact
    local chance, factor = rival.chance, 1
    if skirmish.turns == 0 then
        chance, factor = rival.foe.hitChance or chance, rival.foe.blowFactor
    elseif skirmish.isWoundUp then
        chance, factor = 1, WOUND_UP_FACTOR
    end
    chance = (figure.stunned > 0 or not figure.isAware) and 1 or chance
    factor = factor * (figure.isAware and 1 or numbers.sneakFactor)
    local survival, health = blows.outcome(impact, chance, factor, figure.health)
    figure.alive, figure.health = figure.alive * survival, health
    figure.isRoused, figure.isAware = true, true
end

---@param skirmish Skirmish
---@param cell GroundCell with a figure on it
---@param direction integer
function deeds.strike(skirmish, cell, direction)
    local setting, here = skirmish.setting, skirmish.here
    if setting.isSlow and not skirmish.isWoundUp then
        skirmish.isWoundUp = true
        return
    end
    hit(skirmish, assert(skirmish:figureOn(cell)))
    for _, offset in ipairs(skirmish.figures[2] and setting.sweep(direction) or {}) do
        local other =
            skirmish:figureOn(setting.ground:at({ x = here.x + offset.x, y = here.y + offset.y }))
        if other then
            hit(skirmish, other)
        end
    end
    skirmish.isWoundUp = nil
end

---What the screen would preview for a shove, from somewhere that she has yet to stand.
---@param skirmish Skirmish
---@param cell GroundCell
---@param direction integer
---@return AimPreview
function deeds.foresee(skirmish, cell, direction)
    local ground, path = skirmish.setting.ground, {}
    local rolls, last = not skirmish:figureOn(cell), cell
    repeat
        local next = ground:exits(last)[direction]
        if not (next and skirmish:isFree(next)) then
            local isBlast = rolls and cell.prop == "keg"
            local hits = isBlast and ground:around(last, KEG_REACH) or path
            return { path = path, obstacle = next or "wall", hits = hits }
        end
        path[#path + 1], last = next, next
    until not (rolls or next.isSlippery) or #path == LONGEST_ROLL
    return { path = path, hits = path }
end

---@param skirmish Skirmish
---@param figure Figure
---@param cell GroundCell
local function carry(skirmish, figure, cell)
    local dx, dy = cell.x - figure.cell.x, cell.y - figure.cell.y
    figure.marks = figure.marks
        and lists.map(figure.marks, function(mark)
            return { x = mark.x + dx, y = mark.y + dy }
        end)
    figure.cell = cell
    if cell.hasSpikes and not figure.rival.foe.isFlying then
        skirmish:wound(cell, 4 + skirmish.setting.depth, "spikes")
    elseif skirmish:isAlight(cell) then
        skirmish:setAlight(figure)
    end
end

---One that lives through the fall is out of this fight, and is met again in a poor state.
---@param skirmish Skirmish
---@param figure Figure
local function drop(skirmish, figure)
    local foe = figure.rival.foe
    if not (foe.isFlying or foe.isBoss) then
        skirmish:hurt(figure, 8 + 2 * skirmish.setting.depth, "fall")
        figure.isShutOut, figure.marks = true, nil
    end
end

---@param skirmish Skirmish
---@param cell GroundCell with a figure on it
---@param preview AimPreview
function deeds.shove(skirmish, cell, preview)
    local figure, obstacle = assert(skirmish:figureOn(cell)), preview.obstacle
    figure.isRoused, figure.isAware = true, true
    for _, step in ipairs(preview.path) do
        carry(skirmish, figure, step)
    end
    local other = type(obstacle) == "table" and skirmish:figureOn(obstacle)
    if other then
        skirmish:batter(other, crashForce(skirmish))
    end
    if type(obstacle) == "table" and obstacle.prop == "pit" and not other then
        drop(skirmish, figure)
    elseif obstacle then
        skirmish:batter(figure, crashForce(skirmish))
    end
end

---@param skirmish Skirmish
---@param cell GroundCell with a barrel or a keg on it
---@param preview AimPreview whose obstacle is a figure's cell
function deeds.roll(skirmish, cell, preview)
    skirmish.cleared = cell
    if cell.prop == "keg" then
        return deeds.blast(skirmish, preview.hits)
    end
    local figure = assert(skirmish:figureOn(preview.obstacle --[[@as GroundCell]]))
    skirmish:batter(figure, 2 * crashForce(skirmish))
end

---@param skirmish Skirmish
---@param cells GroundCell[]
function deeds.blast(skirmish, cells)
    for _, cell in ipairs(cells) do
        skirmish:wound(cell, skirmish:blast(), "blast")
    end
end

---@param skirmish Skirmish
---@param cells GroundCell[] all that the fire will reach
function deeds.burn(skirmish, cells)
    local fires = lists.copy(skirmish.fires)
    for _, cell in ipairs(cells) do
        local figure = skirmish:figureOn(cell)
        fires[cell] = not cell.isWet or nil
        if cell.isExplosive then
            skirmish:wound(cell, 5 + 3 * skirmish.setting.depth // 2, "blast")
        end
        if figure then
            skirmish:setAlight(figure)
        end
    end
    skirmish.fires = fires
end

---@param skirmish Skirmish
---@param beyond GroundCell on the other side of the door
function deeds.shut(skirmish, beyond)
    local here = skirmish.here
    local dx, dy = beyond.x - here.x, beyond.y - here.y
    for _, figure in ipairs(skirmish.figures) do
        local isBeyond = (figure.cell.x - here.x) * dx + (figure.cell.y - here.y) * dy > 0
        if isBeyond and not figure.rival.foe.opensDoors then
            figure.isShutOut = true
        end
    end
end

return deeds
