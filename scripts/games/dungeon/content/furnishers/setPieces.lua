local dungeon = require("dungeon")
local gasVent = require("things.gas_vent")

-- Things to fight with, each laid out round a monster's lair. Each says whether it had room.
local lists, placement = dungeon.lists, dungeon.placement

---@type table<string, fun(lair: Tile, random: Random): boolean>
local pieces = {}

local DIRECTIONS = { "north", "east", "south", "west" }
local PATCH_REACH, FRINGE_SHARE, LONGEST_ROLL = 2, 0.7, 4
-- Their bosses are fought, and never skipped by a fall.
local PITLESS_DEPTHS = { [3] = true, [6] = true, [9] = true, [10] = true }

---@param tile Tile
---@return boolean
local function hasObstacle(tile)
    return lists.find(tile:contents(), function(resident)
        return resident:definition().obstacle
    end) ~= nil
end

---@param from Tile
---@param direction DirectionName
---@param length integer
---@return Tile[] tiles in a line, as far as the room is clear
local function clearLine(from, direction, length)
    local line = {}
    for _, tile in ipairs(from:ray(direction, length)) do
        if tile:room() ~= from:room() or hasObstacle(tile) then
            break
        end
        table.insert(line, tile)
    end
    return line
end

---@param lair Tile
---@return Tile[]
local function surroundings(lair)
    return lists.filter(lair:spread(PATCH_REACH), function(tile)
        return tile:room() == lair:room()
    end)
end

---@param tile Tile
---@return integer count of the sides from which someone can be shoved onto it
local function approachesTo(tile)
    return #lists.filter(DIRECTIONS, function(direction)
        return #clearLine(tile, direction, 2) == 2
    end)
end

---Out in the open, and if that is a tie, close at the monster's back.
---@param kind string
---@param lair Tile
---@param random Random
---@return boolean
local function placeTrap(kind, lair, random)
    local sites = random:shuffle(lists.filter(surroundings(lair), placement.canBlock))
    local site = lists.least(sites, function(tile)
        return tile:rangeTo(lair) - 2 * approachesTo(tile)
    end)
    if site and approachesTo(site) > 0 then
        lair.level:spawn(kind, site)
        return true
    end
    return false
end

---In line with the lair, with room to stand behind it, and on the side that she comes from.
---@param kind string
---@param lair Tile
---@param random Random
---@return boolean
local function placeRoller(kind, lair, random)
    local sites = {}
    for _, direction in ipairs(DIRECTIONS) do
        local line = clearLine(lair, direction, LONGEST_ROLL + 1)
        for index = #line - 1, 2, -1 do
            sites[#sites + 1] = placement.canBlock(line[index]) and line[index] or nil
        end
    end
    local reach = lair.level:reach(lair.level.start)
    local site = lists.least(random:shuffle(sites), function(tile)
        return reach:steps(tile) or -tile:rangeTo(lair)
    end)
    if site then
        lair.level:spawn(kind, site)
    end
    return site ~= nil
end

---@param element string
---@param middle Tile
---@param random Random
---@return boolean
local function pourPatch(element, middle, random)
    if middle:elements()[1] then
        return false
    end
    for _, tile in ipairs(surroundings(middle)) do
        local isCovered = tile:rangeTo(middle) < PATCH_REACH or random:chance(FRINGE_SHARE)
        if isCovered and not (tile:elements()[1] or hasObstacle(tile)) then
            tile:pour(element)
        end
    end
    return true
end

function pieces.pit(lair, random)
    local depth = lair.level.depth
    local isPitless = PITLESS_DEPTHS[depth] or depth >= dungeon.numbers.lastDepth
    return not isPitless and placeTrap("pit", lair, random)
end

function pieces.spikes(lair, random)
    return placeTrap("spikes_up", lair, random)
end

function pieces.barrel(lair, random)
    return placeRoller("barrel", lair, random)
end

function pieces.oilBarrel(lair, random)
    return placeRoller("oil_barrel", lair, random)
end

function pieces.waterBarrel(lair, random)
    return placeRoller("water_barrel", lair, random)
end

-- One blast would be the end of a hero who has not grown yet.
function pieces.keg(lair, random)
    return lair.level.depth > 1 and placeRoller("powder_keg", lair, random)
end

function pieces.slick(lair, random)
    return placeRoller("candle_stand", lair, random) and pourPatch("oil", lair, random)
end

function pieces.candles(lair, random)
    return placeRoller("candle_stand", lair, random)
end

function pieces.stormJar(lair, random)
    return placeRoller("storm_jar", lair, random)
end

function pieces.furnace(lair, random)
    return placeTrap("furnace", lair, random)
end

function pieces.grate(lair, random)
    return placeTrap("steam_grate", lair, random)
end

function pieces.meadow(lair, random)
    return pourPatch("grass", lair, random)
end

function pieces.pool(lair, random)
    return pourPatch("water", lair, random)
end

-- Ice, and if there is room, something to slide into.
function pieces.rink(lair, random)
    if lair:elements()[1] then
        return false
    end
    pieces.spikes(lair, random)
    return pourPatch("ice", lair, random)
end

function pieces.vent(lair, random)
    local site = placement.pick(surroundings(lair), random, function(tile)
        return tile:isEmpty() and tile:rangeTo(lair) == 1
    end)
    if site then
        gasVent.breathe(lair.level:spawn("gas_vent", site))
    end
    return site ~= nil
end

return { byName = pieces, pourPatch = pourPatch }
