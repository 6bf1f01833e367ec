local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RANGE, REST, FLINCH_CHANCE, TURNS_PER_DODGE = 5, 1, 0.4, 8
local SKIMMED = {
    "@",
    "x",
}

local sling = Moves.custom("sling", function(imp)
    local tiles = marks.take(imp, REST)
    imp.run:showShot("pebble", imp:tile(), tiles[1] or imp:tile())
    marks.strike(imp, tiles, imp:stat("strength"), "thrown")
end)

local slipPast = Moves.custom("slipPast", function(imp)
    imp.run:say("{name} ducks between {hero}'s feet.", nil, { name = imp })
    shoving.swap(imp, imp.run.player)
end)

---@param imp Monster
---@param state table
---@return Move
local function flinch(imp, state)
    local run = imp.run
    local isCornered = #tactics.spaceBeside(imp:tile()) == 0
    local isLoose = not imp:isStopped("moving")
        and imp:course("north")
        and run.player:course("north")
    if isCornered and isLoose and run.turn >= (state.nextDodge or 0) then
        state.nextDodge = run.turn + TURNS_PER_DODGE
        return slipPast
    end
    return Moves.awayFromPlayer
end

tactics.strategy("slinger", function(imp, state, random)
    if imp.threat then
        return sling
    elseif not tactics.seesPlayer(imp, RANGE) then
        return tactics.pursue(imp)
    elseif imp:canReach(imp.run.player) then
        return random:chance(FLINCH_CHANCE) and flinch(imp, state) or Moves.stay
    end
    return marks.isReady(imp, RANGE)
            and tactics.windUp(marks.shape(imp, SKIMMED), "{name} whirls its sling!")
        or Moves.stay
end)

tactics.ai("oily", function(_, _, event)
    if event.type == "died" then
        event.tile:pour("oil", 60)
    end
end)

dungeon.register.monster("imp", {
    name = "Pantry Imp",
    description = "Skims pebbles at {hero} and the cell in front, so come at it crooked. Useless "
        .. "up close, and full of stolen oil.",
    glyph = "i",
    depths = { 1, 5 },
    health = { 6, 8 },
    strength = { 4, 5 },
    speed = { 4, 6 },
    ai = "oily",
    attackSound = "whoosh",
    tags = { "ranged", "in_cellar", "in_cistern" },
    strategy = "slinger",
    opensDoors = true,
    frequency = 8,
    verbs = { "pelts", "pings" },
})
