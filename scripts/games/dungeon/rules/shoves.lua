-- Where a shoved creature or thing goes. What happens to it there is up to the TileArbiter's rows.
local Direction = require("games.dungeon.rules.Direction")
local TileArbiter = require("games.dungeon.rules.TileArbiter")
local elements = require("games.dungeon.rules.elements")
local lists = require("engine.base.lists")
local travel = require("games.dungeon.rules.travel")

---@class Course
---@field tiles Tile[] those that it would enter, in order
---@field obstacle? any the entity or connection that it would then meet

local shoves = {}

---@param entity Entity
---@param from Tile
---@param to Tile
---@return Entity|Connection? obstacle a creature before a thing
local function obstacleTo(entity, from, to)
    local connection = from:connectionTo(to)
    local mover = entity.sheet and entity or travel.BEAST --[[@as Mover]]
    if not (connection:isClear() and connection:allows(mover, from)) then
        return connection
    end
    local fixture = lists.find(to:things(), function(thing)
        local obstacle = thing:definition().obstacle
        return obstacle == "exit" or obstacle == "solid" and not entity.sheet
    end)
    return to:find("creature") or entity.sheet and TileArbiter.refuserOf(entity, to) or fixture
end

---@param entity Entity
---@param tile Tile
---@return boolean
local function keepsGoing(entity, tile)
    local slippery = lists.find(tile:elements(), function(element)
        return element.slippery == true or element.slippery and element.slippery(entity)
    end)
    return entity:definition().rolls or slippery ~= nil
end

---It changes nothing.
---@param entity Entity
---@param direction DirectionName
---@return Course? course nil if it cannot be shoved
function shoves.course(entity, direction)
    local from, tiles = entity:tile(), {}
    if entity.sheet and entity:isAnchored() or not (entity.sheet or entity:definition().rolls) then
        return nil
    end
    repeat
        local to = from:neighbor(direction)
        local obstacle = obstacleTo(entity, from, to)
        if obstacle then
            return { tiles = tiles, obstacle = obstacle }
        end
        tiles[#tiles + 1], from = to, to
    until not keepsGoing(entity, to)
    return { tiles = tiles }
end

---Where the cells that it has marked would be, with it on another tile. None is behind a wall.
---@param entity Entity
---@param to Tile
---@return Tile[]? tiles
function shoves.marksFrom(entity, to)
    local from = entity:tile()
    local moved = entity.threat
        and lists.map(entity.threat, function(tile)
            return tile:offset(to.x - from.x, to.y - from.y)
        end)
    return moved
        and lists.filter(moved, function(tile)
            return tile:isFloor() and to:sees(tile)
        end)
end

---Moves it against its will, with its marks. The ground there acts on a creature.
---@param entity Entity
---@param to Tile
---@return true
function shoves.carry(entity, to)
    entity:setThreat(shoves.marksFrom(entity, to))
    if not entity.sheet then
        to:moveEntity(entity)
    elseif TileArbiter.enter(entity, to) and entity:isOn(to) then
        elements.touch(entity --[[@as Creature]])
    end
    return true
end

---What it meets on the way may change the rest of it, so each step is asked about afresh.
---@param entity Entity
---@param direction DirectionName
---@param by? Entity
---@return boolean shoved false if it cannot be
function shoves.knock(entity, direction, by)
    local course, run = shoves.course(entity, direction), entity.run
    if not course then
        return false
    end
    local from = entity:tile()
    run:emit({
        type = "shoved",
        entity = entity,
        source = by,
        direction = Direction[direction].name,
    })
    for _ = 1, #course.tiles + (course.obstacle and 1 or 0) do
        if run.result or not entity:isOn(from) then
            break
        end
        local to = from:neighbor(direction)
        local obstacle = obstacleTo(entity, from, to)
        if obstacle then
            TileArbiter.crash(obstacle, entity, by)
            break
        end
        shoves.carry(entity, to)
        from = to
    end
    return true
end

return shoves
