local Direction = require("games.dungeon.rules.Direction")
local Tile = require("games.dungeon.rules.Tile")
local campaign = require("games.dungeon.rules.campaign")
local elements = require("games.dungeon.rules.elements")
local lists = require("engine.base.lists")

---@class GroundCell: Spot
---@field prop? "pit"|"barrel"|"keg"|"fixture"|"unseen" what keeps everyone off it
---@field package tile Tile
---@field package room? integer if she has seen it; 0 for rock
---@field isLit boolean
---@field hurts? boolean whether it would hurt the hero
---@field hasSpikes? boolean
---@field isAlight? boolean
---@field isFuel? boolean
---@field isExplosive? boolean
---@field isWet? boolean
---@field isSlippery? boolean
---@field exits? table<integer, GroundCell|false> by direction, once they have been asked for

---The cells of the map as it is drawn, each read when it is first asked for.
---@class Ground
---@field private player Player
---@field private cells table<integer, GroundCell>
---@overload fun(player: Player): Ground
local Ground = class()

function Ground:init(player)
    self.player, self.cells = player, {}
end

---@param cell GroundCell
---@param thing Entity
---@param player Player
local function noteThing(cell, thing, player)
    local definition = thing:definition()
    if definition.rolls then
        cell.prop = thing:is("powder_keg") and "keg" or "barrel"
    elseif definition.obstacle == "hazard" then
        cell.hurts = cell.hurts or not definition.harms or definition.harms(thing, player)
        cell.hasSpikes = cell.hasSpikes or thing:is("spikes")
    elseif definition.obstacle then
        cell.prop = thing:is("pit") and "pit" or "fixture"
    end
end

---@param cell GroundCell
---@param element table a definition
---@param player Player
local function noteElement(cell, element, player)
    cell.hurts = cell.hurts or element.hazard and elements.harms(element, player)
    cell.isAlight = cell.isAlight or element.id == "fire"
    cell.isWet = cell.isWet or element.id == "water"
    cell.isFuel = cell.isFuel or lists.indexOf(element.tags, "fuel") ~= nil
    cell.isExplosive = cell.isExplosive or lists.indexOf(element.tags, "explosive") ~= nil
    cell.isSlippery = cell.isSlippery or not not element.slippery
end

---@private
---@param tile Tile
---@return GroundCell
function Ground:read(tile)
    local world, x, y = tile.level.world, tile.x, tile.y
    if not world:hasSeen(x, y) then
        return { x = x, y = y, tile = tile, isLit = false, prop = "unseen" }
    end
    local cell = { x = x, y = y, tile = tile, isLit = world:isLit(x, y), room = world:room(x, y) }
    if cell.room == 0 then
        return cell
    end
    local shown = tile:shown()
    for index = 1, #shown do
        if not shown[index].sheet then
            noteThing(cell, shown[index], self.player)
        end
    end
    if world:recalledElements(x, y) ~= 0 then
        for _, element in ipairs(tile:shownElements()) do
            noteElement(cell, element, self.player)
        end
    end
    return cell
end

---@param spot Spot|Tile
---@return GroundCell cell the same table each time
function Ground:at(spot)
    local key = (spot.y << 16) + spot.x
    local cell = self.cells[key]
    if cell then
        return cell
    end
    cell = self:read(Tile.at(self.player.run.level, spot.x, spot.y))
    self.cells[key] = cell
    return cell
end

---@private
---@param from GroundCell
---@param to GroundCell
---@return boolean
function Ground:looksOpen(from, to)
    if not (from.room and to.room) or to.room == 0 then
        return false
    end
    local connection = from.tile.level:shownPassage(from.tile, to.tile)
    if not connection then
        return from.room == to.room
    elseif connection.id == campaign.get().opening then
        return true
    end
    return (from.isLit or to.isLit)
        and connection:isClear()
        and connection:allows(self.player, from.tile)
end

---@param cell GroundCell
---@return table<integer, GroundCell|false> neighbors by direction; false past a wall or door
function Ground:exits(cell)
    if not cell.exits then
        cell.exits = { false, false, false, false }
        for index = 1, #Direction do
            local to = self:at(cell.tile:neighbor(index))
            cell.exits[index] = self:looksOpen(cell, to) and to
        end
    end
    return cell.exits
end

---@param cell GroundCell
---@param steps integer
---@return GroundCell[] cells that near, as far as walls and shut doors allow; the nearest first
function Ground:around(cell, steps)
    local cells, distances = { cell }, { [cell] = 0 }
    for _, from in ipairs(cells) do
        for _, near in ipairs(distances[from] < steps and self:exits(from) or {}) do
            if near and not distances[near] then
                cells[#cells + 1], distances[near] = near, distances[from] + 1
            end
        end
    end
    return cells
end

---@param cell GroundCell
---@return boolean whether it hurts, or a fire beside it is about to take hold there
function Ground:isPerilous(cell)
    for _, near in ipairs(cell.isFuel and self:exits(cell) or {}) do
        if near and near.isAlight then
            return true
        end
    end
    return cell.hurts or false
end

return Ground
