local cheeseHall = require("arenas.cheese_hall")
local dungeon = require("dungeon")
local keeper = require("arenas.keeper")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local REST, MOST_COURTIERS, TURNS_BETWEEN_CALLS, FURIOUS_TURNS = 1, 4, 5, 4
local SHIELD_RANGE = 2

keeper.guard("enthroned", "Enthroned", "High on a heap of subjects, until a cheese bowls him off.")

local stampede = Moves.custom("stampede", function(king)
    marks.strike(king, marks.take(king, REST), 2 * king:stat("strength"), "blow", "court_rat")
end)

local callCourtier = Moves.custom("callCourtier", function(king)
    local courtier = tactics.summon(king, "court_rat", MOST_COURTIERS)
    if courtier then
        courtier.liege = king
        king.run:say("{name} knights another rat.", nil, { name = king })
        king.run:sound("chatter")
    end
end)

---@param king Monster
---@return Move move along his own end of the hall, to face the hero
local function faceHer(king)
    local player = king.run.player
    local opposite = king.run.level:tile(king.post.x, player:tile().y)
    if king:canReach(player) then
        return Moves.towardPlayer
    elseif opposite == king:tile() or not keeper.isInArena(king, opposite) then
        return Moves.stay
    end
    return Moves.towardTile(opposite)
end

keeper.strategy("rat_king", {
    fixture = "cheese_board",
    guard = "enthroned",
    greeting = '"Kneel," says the Rat King. "Lower. We are quite short."',
    hint = "The King likes to face {hero} down the length of the hall. Shove a cheese at him, "
        .. "when no courtier is in the way.",
    tend = cheeseHall.restock,
    release = function()
        return stampede
    end,
    fight = function(king, state)
        local turn, reach = king.run.turn, keeper.WATCHED_RANGE
        if turn >= (state.callsOn or 0) then
            state.callsOn = turn + (keeper.isFurious(king) and FURIOUS_TURNS or TURNS_BETWEEN_CALLS)
            return callCourtier
        end
        local line = marks.isReady(king, reach) and tactics.lineToPlayer(king, reach)
        return line and tactics.windUp(line, "{name} points, and the floor squeaks!")
            or faceHer(king)
    end,
})

keeper.monster("rat_king", {
    name = "Rat King",
    description = "Keeps to his own end, and sends the whole nation down the line at {hero}. "
        .. "Only a rolling cheese can unseat him.",
    glyph = "R",
    health = { 140, 140 },
    strength = { 14, 14 },
    speed = { 6, 6 },
    strategy = "rat_king",
    attackSound = "bite",
    verbs = { "bites", "sceptres" },
})

tactics.strategy("courtier", function(rat)
    local king, player = rat.liege, rat.run.player
    local eldest = king and king:exists() and tactics.broodOf(king)[1]
    if not eldest or rat:canReach(player) then
        return tactics.pursue(rat)
    elseif not keeper.isInArena(king, player:tile()) then
        return Moves.stay
    elseif eldest ~= rat then
        return Moves.towardPlayer
    end
    local side = player:tile().x < king:tile().x and -1 or 1
    local station = king:tile():offset(side * SHIELD_RANGE, 0)
    local isThere = station == rat:tile() or not station:isFloor()
    local isDawdling = rat.run.turn % 2 == 0
    return (isThere or isDawdling) and Moves.stay or Moves.towardTile(station)
end)

dungeon.register.monster("court_rat", {
    name = "Courtier",
    description = "The senior rat stands in front of the King, and is slow to keep up with him. "
        .. "The rest go for the ankles.",
    glyph = "r",
    health = { 8, 10 },
    strength = { 7, 8 },
    speed = { 5, 6 },
    scent = keeper.WATCHED_RANGE,
    light = 1,
    strategy = "courtier",
    attackSound = "bite",
    verbs = { "nips", "snubs" },
})
