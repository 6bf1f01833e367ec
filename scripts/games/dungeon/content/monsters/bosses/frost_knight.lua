local dungeon = require("dungeon")
local iceHall = require("arenas.ice_hall")
local keeper = require("arenas.keeper")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local REST, HAIL_REST, TURNS_BETWEEN_HAIL, FURIOUS_TURNS = 2, 0, 12, 10
local MOST_SQUIRES = 2
local HAIL = {
    "x.x",
    "x@x",
    "x.x",
}
local DIRECTIONS = { "north", "east", "south", "west" }

keeper.guard("frozen_solid", "Frozen solid", "Plated in ice, until he meets a hot stove.")

---@param knight Monster
---@param tile Tile
local function lance(knight, tile)
    local victim = marks.strike(knight, { tile }, 2 * knight:stat("strength"), "blow", "spark")[1]
    if victim and knight:exists() then
        shoving.shove(knight, victim)
    end
end

local tilt = Moves.custom("tilt", function(knight)
    local line = marks.take(knight, REST)
    local direction = line[1] and knight:tile():directionTo(line[1])
    for _, ahead in ipairs(direction and line or {}) do
        if not knight:exists() or knight:isStopped("moving") then
            return
        elseif tactics.creatureOn(ahead) then
            return lance(knight, ahead)
        elseif ahead:find("stove") then
            iceHall.thaw(ahead:find("stove") --[[@as Entity]], knight)
            return
        elseif not (keeper.isInArena(knight, ahead) and knight:shove(ahead)) then
            return
        end
    end
end)

local hail = Moves.custom("hail", function(knight)
    local force = 3 * knight:stat("strength") // 2
    marks.strike(knight, marks.take(knight, HAIL_REST), force, "thrown", "ice")
    if knight:exists() and tactics.summon(knight, "snow_squire", MOST_SQUIRES) then
        knight.run:say("Some of it gets up, and salutes.", "bad")
    end
end)

---@param tiles Tile[] in a line
---@return Tile[] tiles up to and including the first stove
local function asFarAsAStove(tiles)
    local line = {}
    for _, tile in ipairs(tiles) do
        table.insert(line, tile)
        if tile:find("stove") then
            break
        end
    end
    return line
end

---@param knight Monster
---@return Tile[]? line through the hero
local function runUp(knight)
    local line = asFarAsAStove(tactics.lineToPlayer(knight, keeper.WATCHED_RANGE) or {})
    return lists.indexOf(line, knight.run.player:tile()) and line or nil
end

---@param knight Monster
---@return Move move to the nearest place with a clear run at her
local function lineUp(knight)
    local here, there, starts = knight:tile(), knight.run.player:tile(), {}
    for _, direction in ipairs(DIRECTIONS) do
        lists.extend(starts, asFarAsAStove(there:ray(direction, keeper.WATCHED_RANGE)))
    end
    starts = lists.filter(starts, function(tile)
        return keeper.isInArena(knight, tile) and not (tile:find("stove") or tile:find("way"))
    end)
    local start = lists.least(starts, function(tile)
        return tile:rangeTo(here)
    end)
    return start and start ~= here and Moves.towardTile(start) or keeper.advance(knight)
end

keeper.strategy("frost_knight", {
    fixture = "stove",
    guard = "frozen_solid",
    greeting = '"Have at you!" cries the Frost Knight. "Stand just there, would you?"',
    hint = "The Knight cannot stop. Stand in line between him and a stove, and step aside when he "
        .. "lowers his lance.",
    release = function(_, state)
        return state.isHailing and hail or tilt
    end,
    fight = function(knight, state)
        local turn = knight.run.turn
        local wait = keeper.isFurious(knight) and FURIOUS_TURNS or TURNS_BETWEEN_HAIL
        local isReady = marks.isReady(knight, keeper.WATCHED_RANGE)
        state.hailedOn = state.hailedOn or turn
        state.isHailing = isReady and turn >= state.hailedOn + wait
        if state.isHailing then
            state.hailedOn = turn
            return tactics.windUp(marks.shape(knight, HAIL), "{name} shakes off his icicles!")
        end
        local line = isReady and runUp(knight)
        return line and tactics.windUp(line, "{name} lowers his lance!") or lineUp(knight)
    end,
})

keeper.monster("frost_knight", {
    name = "Frost Knight",
    description = "A knight of solid ice, on skates. He charges along a row or a column, and has "
        .. "never learnt to stop, even for a stove.",
    glyph = "K",
    health = { 200, 200 },
    strength = { 19, 19 },
    speed = { 10, 10 },
    strategy = "frost_knight",
    tags = { "lifeless", "heedless" },
    light = 2,
    color = { 160, 220, 255 },
    attackSound = "clank",
    verbs = { "prods", "chills" },
})

dungeon.register.monster("snow_squire", {
    name = "Snow Squire",
    description = "Slow, loyal and forever in the way. The Knight's charge stops at him, which "
        .. "is the end of him.",
    glyph = "8",
    health = { 16, 16 },
    strength = { 13, 14 },
    speed = { 9, 9 },
    pace = 75,
    strategy = "hunter",
    resists = { fire = -100 },
    tags = { "lifeless" },
    attackSound = "thud",
    verbs = { "snowballs", "pokes" },
})
