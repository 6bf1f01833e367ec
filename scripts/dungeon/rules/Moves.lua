-- The basic moves. Each picks at random among the tiles that qualify, and stays put if none does.
local Fault = require("lib.Fault")
local TileArbiter = require("dungeon.rules.TileArbiter")
local blame = require("lib.blame")
local lists = require("lib.lists")
local numbers = require("dungeon.rules.numbers")
local spelling = require("lib.spelling")
local travel = require("dungeon.rules.travel")

---@class Move
---@field name string
---@field perform fun(monster: Monster)
---@field fault? Fault set when a misspelt name asked for it

---@class Moves
local moves = {}

---@param monster Monster
---@param tiles Tile[]
local function stepToOneOf(monster, tiles)
    local tile = monster.random:pick(tiles)
    if tile then
        monster:step(tile)
    end
end

---@param monster Monster
---@return Tile[]
local function openNeighbors(monster)
    return lists.filter(monster:tile():neighbors(), function(tile)
        return monster:canStep(tile)
    end)
end

---It tries neighbors in a random order, since asking about each is most of an idle turn's cost.
---@param monster Monster
local function wander(monster)
    local tiles = monster:tile():neighbors()
    while #tiles > 0 do
        local tile = table.remove(tiles, monster.random:between(1, #tiles))
        if tile:isFloor() and monster:canStep(tile) and (tile:isEmpty() or not tile:isHazard()) then
            monster:step(tile)
            return
        end
    end
end

---Goes round other creatures if that is not much further, and otherwise queues behind them.
---@param monster Monster
---@param goal Tile
local function approach(monster, goal)
    local here, level = monster:tile(), monster.run.level
    local who = monster:opensDoors() and travel.who.handy or travel.who.beast
    local avoids = monster:is("heedless") and travel.WALKER.avoids or travel.FIXTURES
    local direct, distance = level:stepsToward(here, { goal }, { who = who, avoids = avoids })
    if not distance then
        return wander(monster)
    end
    local roundCreatures = { who = who, avoids = avoids | travel.obstacle.creature }
    local steps =
        level:stepsToward(here, { goal }, roundCreatures, distance + numbers.longestDetour)
    if #steps == 0 then
        steps = lists.filter(direct, function(tile)
            return monster:canStep(tile)
        end)
    end
    stepToOneOf(monster, steps)
end

---@param monster Monster
---@param threat Tile
local function retreat(monster, threat)
    local range = monster:tile():rangeTo(threat)
    local farther = lists.filter(openNeighbors(monster), function(tile)
        return tile:rangeTo(threat) > range
    end)
    stepToOneOf(monster, farther)
end

---@param from Tile
---@param corner Tile
---@param to Tile
---@return boolean
local function isOpenCorner(from, corner, to)
    local furnished = lists.find(corner:contents(), function(resident)
        return not resident:is("creature") and resident:isSolid()
    end)
    return not furnished
        and from:connectionTo(corner).id == "open"
        and corner:connectionTo(to).id == "open"
end

---A straight step always changes the range, so this is the one diagonal move.
---@param monster Monster
local function keepRange(monster)
    local here, player = monster:tile(), monster.run.player:tile()
    local diagonals =
        { here:offset(1, 1), here:offset(1, -1), here:offset(-1, -1), here:offset(-1, 1) }
    local tile = monster.random:pick(lists.filter(diagonals, function(to)
        return to:rangeTo(player) == here:rangeTo(player)
            and isOpenCorner(here, here:offset(to.x - here.x, 0), to)
            and isOpenCorner(here, here:offset(0, to.y - here.y), to)
            and TileArbiter.allows(monster, to)
    end))
    if tile then
        TileArbiter.attempt(monster, tile)
    end
end

---A move of your own.
---@param name string
---@param perform fun(monster: Monster)
---@return Move
function moves.custom(name, perform)
    return { name = name, perform = perform }
end

moves.stay = moves.custom("stay", function() end)
moves.random = moves.custom("random", wander)
moves.keepRange = moves.custom("keepRange", keepRange)

moves.towardPlayer = moves.custom("towardPlayer", function(monster)
    approach(monster, monster.run.player:tile())
end)

moves.awayFromPlayer = moves.custom("awayFromPlayer", function(monster)
    retreat(monster, monster.run.player:tile())
end)

---@param tile Tile
---@return Move
function moves.towardTile(tile)
    return moves.custom("towardTile", function(monster)
        approach(monster, tile)
    end)
end

---@param tile Tile
---@return Move
function moves.awayFromTile(tile)
    return moves.custom("awayFromTile", function(monster)
        retreat(monster, tile)
    end)
end

local NAMES = spelling.keysOf(moves)

---A misspelt name gives a move that knows where it was asked for, and survives being called.
local function misspelt(_, name)
    local move =
        { name = name, fault = Fault(spelling.unknown("move", name, NAMES), blame.placeOfCaller()) }
    return setmetatable(move, {
        __call = function()
            return move
        end,
    })
end

local Moves = { wander = wander }

---@return Moves moves a copy, for content
function Moves.public()
    local copy = {}
    for name, move in pairs(moves) do
        copy[name] = type(move) == "table" and lists.copy(move) or move
    end
    return setmetatable(copy, { __index = misspelt })
end

---@param move any what a strategy returned
---@return Fault?
function Moves.faultIn(move)
    if type(move) == "table" and (move.fault or type(move.perform) == "function") then
        return move.fault
    end
    local nearest = type(move) == "string" and spelling.nearest(move, NAMES) or "stay"
    local returned = type(move) == "string" and ("'%s'"):format(move) or type(move)
    return Fault(
        ("a strategy returned %s, not a move; did you mean Moves.%s?"):format(returned, nearest)
    )
end

return Moves
