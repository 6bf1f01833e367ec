local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local RANGE, FLINCH_CHANCE = 5, 0.4

local sling = Moves.custom("sling", function(imp)
    imp.run:showShot("pebble", imp:tile(), imp.run.player:tile())
    imp:attack(imp.run.player)
end)

tactics.strategy("slinger", function(imp, state, random)
    if not tactics.seesPlayer(imp, RANGE) then
        return tactics.pursue(imp)
    elseif imp:rangeTo(imp.run.player) == 1 then
        return random:chance(FLINCH_CHANCE) and Moves.awayFromPlayer or Moves.stay
    end
    state.isLoaded = not state.isLoaded
    return state.isLoaded and sling or Moves.stay
end)

dungeon.register.monster("imp", {
    name = "Pantry Imp",
    description = "Slings pebbles from afar and is useless up close. Charge it, or duck out of "
        .. "sight.",
    glyph = "i",
    depths = { 2, 5 },
    health = { 7, 10 },
    strength = { 5, 6 },
    speed = { 4, 6 },
    strategy = "slinger",
    opensDoors = true,
    frequency = 8,
    verbs = { "pelts", "pings" },
})
