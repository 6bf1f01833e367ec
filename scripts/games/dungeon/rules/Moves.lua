-- The basic moves. Each picks at random among the tiles that qualify, and stays put if none does.
local Creature = require("games.dungeon.rules.Creature")
local Fault = require("engine.base.Fault")
local Tile = require("games.dungeon.rules.Tile")
local TileArbiter = require("games.dungeon.rules.TileArbiter")
local blame = require("engine.mods.blame")
local campaign = require("games.dungeon.rules.campaign")
local elements = require("games.dungeon.rules.elements")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")
local travel = require("games.dungeon.rules.travel")
local types = require("engine.mods.fieldTypes")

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

---@param monster Monster
---@param tile Tile
---@return boolean whether an element there is a hazard to it, and it minds
local function fears(monster, tile)
    local present = tile:elements()
    for index = 1, #present do
        local element = present[index]
        if element.hazard and elements.harms(element, monster) then
            return not monster:definition().fearless
        end
    end
    return false
end

---@param monster Monster
---@return Tile[]
local function safeNeighbors(monster)
    return lists.filter(openNeighbors(monster), function(tile)
        return not fears(monster, tile)
    end)
end

---It tries neighbors in a random order, since asking about each is most of an idle turn's cost.
---@param monster Monster
local function wander(monster)
    local here, directions = monster:tile(), { 1, 2, 3, 4 }
    for left = #directions, 1, -1 do
        local tile = here:neighbor(table.remove(directions, monster.random:between(1, left)))
        if tile:isFloor() and not tile:isHazard() and monster:canStep(tile) then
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
    local avoids = monster:is(campaign.get().heedlessTag) and travel.WALKER.avoids
        or travel.FIXTURES
    avoids = avoids | (monster:definition().fearless and 0 or travel.obstacle.danger)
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
    local farther = lists.filter(safeNeighbors(monster), function(tile)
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
    return not furnished and from:isOpenTo(corner) and corner:isOpenTo(to)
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
            and not fears(monster, to)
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
    return { name = name, perform = type(perform) == "function" and scope.bind(perform) or perform }
end

local takeMonster = types.object(Creature, "a monster").take
local takeTile = types.object(Tile, "a tile").take

-- By its `perform`, each move that has nothing to do with the hero, unless she is on this tile.
local unconcerned = setmetatable({}, { __mode = "k" })

---Content holds moves and may perform them, so they are given faces.
---@param name string
---@param action fun(monster: Monster, tile: Tile?)
---@param tile? Tile
---@return Move
local function basic(name, action, tile)
    local function perform(monster)
        action(takeMonster(monster, "perform"), tile)
    end
    unconcerned[perform] = tile or name == "stay" or name == "random"
    return { name = name, perform = perform }
end

moves.stay = basic("stay", function() end)
moves.random = basic("random", wander)
moves.keepRange = basic("keepRange", keepRange)

moves.towardPlayer = basic("towardPlayer", function(monster)
    approach(monster, monster.run.player:tile())
end)

moves.awayFromPlayer = basic("awayFromPlayer", function(monster)
    retreat(monster, monster.run.player:tile())
end)

---@param tile Tile
---@return Move
function moves.towardTile(tile)
    return basic("towardTile", approach, takeTile(tile, "towardTile"))
end

---@param tile Tile
---@return Move
function moves.awayFromTile(tile)
    return basic("awayFromTile", retreat, takeTile(tile, "awayFromTile"))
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

local Moves = {}

---@return Moves moves a copy, for content
function Moves.public()
    local copy = {}
    for name, move in pairs(moves) do
        copy[name] = type(move) == "table" and lists.copy(move) or move
    end
    return setmetatable(copy, { __index = misspelt })
end

---@param monster Monster
---@return boolean fled whether it stood in something that it fears, and has stepped out
function Moves.fleeDanger(monster)
    local refuges = fears(monster, monster:tile()) and safeNeighbors(monster)
    if not refuges or #refuges == 0 or monster:isStopped("moving") then
        return false
    end
    stepToOneOf(monster, refuges)
    return true
end

---What a monster that does not know where the hero is makes of its strategy's move. It keeps to
---one that has nothing to do with her, and otherwise goes by where it last knew her to be.
---@param monster Monster
---@param move Move
---@return Move
function Moves.withoutHero(monster, move)
    local subject, known = unconcerned[move.perform], monster.lastKnown
    local isAimless = move.perform == moves.random.perform
    if subject and subject ~= monster.run.player:tile() and not isAimless then
        return move
    elseif not known or monster.awareness ~= "searching" then
        return moves.random
    elseif move.perform == moves.awayFromPlayer.perform then
        return basic("awayFromTile", retreat, known)
    end
    return basic("search", approach, known)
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
