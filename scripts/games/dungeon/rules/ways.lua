-- The ways that the hero takes when she walks by herself: by what she has seen, and round what
-- would harm her as she is now.
local Direction = require("games.dungeon.rules.Direction")
local elements = require("games.dungeon.rules.elements")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local travel = require("games.dungeon.rules.travel")

local ways = {}

---@param entity Entity
---@param player Player
---@return boolean
local function isHazardTo(entity, player)
    local definition = entity:definition()
    if definition.obstacle ~= "hazard" then
        return false
    end
    return not definition.harms or not not definition.harms(entity, player)
end

---A lurker keeps still, so once she has seen one she knows where it is.
---@param entity Entity
---@return Tile[] tiles on which it would strike her
local function ambushOf(entity)
    local lurks = entity.spotted and entity:definition().lurks
    if not (lurks == true or lurks and lurks(entity)) then
        return {}
    end
    return entity:tile():spread(1)
end

---@param tile Tile
---@param player Player
---@return boolean whether she knows of something on the tile itself that is a hazard to her
local function holdsHazard(tile, player)
    for _, element in ipairs(tile:shownElements()) do
        if element.hazard and elements.harms(element, player) then
            return true
        end
    end
    return lists.find(tile:shown(), function(entity)
        return isHazardTo(entity, player)
    end) ~= nil
end

---@param tile Tile
---@param player Player
---@return boolean
function ways.isHazard(tile, player)
    for _, near in ipairs(tile:spread(1)) do
        for _, entity in ipairs(near:contents()) do
            if ambushOf(entity)[1] then
                return true
            end
        end
    end
    return holdsHazard(tile, player)
end

---@param tile Tile
---@param player Player
---@return boolean
local function isPassable(tile, player)
    local blocker = lists.find(tile:shown(), function(entity)
        local obstacle = entity:definition().obstacle
        return obstacle == "solid" or obstacle == "exit"
    end)
    return not (blocker or holdsHazard(tile, player))
end

---@class Opinions
---@field spared Tile[] hazards that are none to her
---@field shunned Tile[]
---@field nuisances Tile[] no hazards, but they cost her something, or have a sleeper on them

---@param player Player
---@param goals Tile[] a lurker on one of these is what she is going for
---@param opinions Opinions
local function weighMonsters(player, goals, opinions)
    local level = player.run.level
    local creatures = level.world:near(travel.obstacle.creature, 0, 0, math.max(level.world:size()))
    for _, entity in
        ipairs(level:entitiesOf(creatures) --[=[@as Monster[]]=])
    do
        if entity.spotted and entity:isHelpless() then
            table.insert(opinions.nuisances, entity:tile())
        elseif entity.spotted and not lists.indexOf(goals, entity:tile()) then
            lists.extend(opinions.shunned, ambushOf(entity))
        end
    end
end

---@param player Player
---@param opinions Opinions
local function weighThings(player, opinions)
    for _, thing in ipairs(player:knownThings("harms")) do
        local definition = thing:definition()
        if definition.obstacle then
            table.insert(opinions.spared, thing:tile())
        elseif definition.harms(thing, player) then
            table.insert(opinions.nuisances, thing:tile())
        end
    end
end

---@param player Player
---@param opinions Opinions
local function weighElements(player, opinions)
    local run = player.run
    for number, element in ipairs(elements.inMask(run, (1 << #run.elementIds) - 1)) do
        -- Without `harms` it is a hazard to all or to none, which the core knows already.
        local cells = element.harms and run.world:recalledCells(1 << (number - 1))
        if cells and cells[1] and elements.harms(element, player) ~= element.hazard then
            local list = element.hazard and opinions.spared or opinions.nuisances
            lists.extend(list, run.level:tilesOf(cells))
        end
    end
end

---@param player Player
---@param goals Tile[]
---@return Tile[] spared
---@return Tile[] shunned
---@return Tile[] nuisances
local function opinionsOf(player, goals)
    local opinions = { spared = {}, shunned = {}, nuisances = {} }
    weighMonsters(player, goals, opinions)
    weighThings(player, opinions)
    weighElements(player, opinions)
    local spared = lists.filter(opinions.spared, function(tile)
        return isPassable(tile, player)
    end)
    return spared, opinions.shunned, opinions.nuisances
end

---@param player Player
---@param goals Tile[]
---@param isBrave? boolean whether it may lead through hazards
---@return DirectionName? direction nil if she is there or knows no way
function ways.firstStep(player, goals, isBrave)
    local here, cells = player:tile(), travel.cellsOf(goals)
    local function search(traveller, spared, shunned)
        spared, shunned = travel.cellsOf(spared), travel.cellsOf(shunned)
        local directions, distance =
            player.run.world:firstSteps(traveller, cells, here.x, here.y, spared, shunned)
        return directions[1] and Direction[directions[1]].name, distance
    end
    if isBrave then
        return (search(travel.BRAVE_WAYS, {}, {}))
    end
    local spared, shunned, nuisances = opinionsOf(player, goals)
    local direction, distance = search(travel.KNOWN_WAYS, spared, shunned)
    if not (direction and nuisances[1]) then
        return direction
    end
    local detour, length = search(travel.KNOWN_WAYS, spared, lists.extend(shunned, nuisances))
    return detour and length <= distance + numbers.longestDetour and detour or direction
end

return ways
