local dungeon = require("dungeon")
local tactics = require("tactics")

local TURNS_HELD = 3

tactics.ai("coiling", function(serpent, _, event)
    local victim = tactics.victimOf(event, serpent)
    if victim then
        victim:addStatus("held", TURNS_HELD)
    end
end)

dungeon.register.monster("serpent", {
    name = "Serpent",
    description = "Coils round Dot so that she cannot leave. Be sure of the fight before it "
        .. "starts.",
    glyph = "z",
    depths = { 6, 9 },
    health = { 24, 30 },
    strength = { 11, 13 },
    speed = { 7, 9 },
    strategy = "nasty",
    ai = "coiling",
    tags = { "heedless" },
    attackSound = "bite",
    frequency = 8,
    verbs = { "squeezes", "bites" },
})
