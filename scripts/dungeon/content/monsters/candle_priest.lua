local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local SIGHT, TURNS_PER_RITE, HEALING, MOST_SHADES = 6, 3, 10, 2

local rite = Moves.custom("rite", function(priest)
    local run = priest.run
    local patient = dungeon.lists.find(run.player:monstersInSight(), function(other)
        return other ~= priest and other.sheet.health < other.sheet.maxHealth
    end)
    run:sound("magic", priest:tile())
    if patient then
        run:showShot("spark", priest:tile(), patient:tile())
        run:say(("The Candle Priest mends %s."):format(patient:theName()))
        patient:heal(HEALING)
    else
        tactics.summon(priest, "shade", MOST_SHADES)
    end
end)

tactics.strategy("priest", function(priest, state)
    if not tactics.seesPlayer(priest, SIGHT) then
        return tactics.pursue(priest)
    end
    state.turns = (state.turns or 0) + 1
    if state.turns % TURNS_PER_RITE == 1 then
        return rite
    end
    return priest:canReach(priest.run.player) and Moves.towardPlayer or Moves.stay
end)

dungeon.register.monster("candle_priest", {
    name = "Candle Priest",
    description = "Mends its friends and calls up shades. Whatever else is there, get this first.",
    glyph = "V",
    depths = { 8, 10 },
    health = { 16, 20 },
    strength = { 6, 8 },
    speed = { 5, 6 },
    strategy = "priest",
    opensDoors = true,
    frequency = 6,
    verbs = { "drips on", "scalds" },
})
