local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local SIGHT, LOUDNESS, TURNS_PER_HONK = 7, 18, 8

local breatheIn = Moves.custom("breatheIn", function(goose)
    if goose:isLit() then
        goose.run:say("{name} fills its lungs.", "loud", { name = goose })
        goose.run:sound("warning")
    end
end)

local honk = Moves.custom("honk", function(goose)
    goose.run:say("HONK! Everyone will have heard that.", "bad")
    goose.run:sound("screech")
    goose:tile():noise(LOUDNESS, goose)
end)

tactics.strategy("honking", function(goose, state)
    local turn = goose.run.turn
    if state.honksOn == turn then
        state.nextBreath = turn + TURNS_PER_HONK
        return honk
    elseif turn >= (state.nextBreath or 0) and tactics.seesPlayer(goose, SIGHT) then
        state.honksOn = turn + 1
        return breatheIn
    end
    return tactics.pursue(goose)
end)

dungeon.register.monster("guard_goose", {
    name = "Guard Goose",
    description = "One breath after it sees {hero}, it honks for the neighbours. Creep up in the "
        .. "dark, or knock the wind out of it.",
    glyph = "g",
    depths = { 3, 9 },
    health = { 5, 7 },
    strength = { 4, 5 },
    speed = { 5, 7 },
    strategy = "honking",
    tags = { "heedless" },
    attackSound = "bite",
    frequency = 3,
    verbs = { "pecks", "hisses at" },
})
