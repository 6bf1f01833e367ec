local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local USUAL_PACE = 100

-- For one whose `pace` does not make it quick already.
local dart = Moves.custom("dart", function(fly)
    local wasBeside = fly:canReach(fly.run.player)
    Moves.towardPlayer.perform(fly)
    if not wasBeside and fly:exists() then
        Moves.towardPlayer.perform(fly)
    end
end)

-- Two steps a turn, but never two blows.
tactics.strategy("darting", function(fly, state)
    local run, move = fly.run, tactics.pursue(fly)
    if move == Moves.towardPlayer and fly:definition().pace <= USUAL_PACE then
        return dart
    elseif state.struckOn == run.turn then
        return Moves.stay
    end
    state.struckOn = fly:canReach(run.player) and run.turn or nil
    return move
end)

dungeon.register.monster("death_fly", {
    name = "Death Fly",
    description = "Venomous, and flies two cells a turn. Wait for it three cells off, and it "
        .. "arrives with no time to sting.",
    glyph = "d",
    depths = { 5, 8 },
    health = { 4, 6 },
    strength = { 4, 6 },
    speed = { 7, 8 },
    strategy = "darting",
    ai = "venomous",
    pace = 200,
    tags = { "venomous", "flying", "heedless", "in_cave", "in_crypt" },
    attackSound = "buzz",
    frequency = 7,
    verbs = { "jabs", "stings" },
})
