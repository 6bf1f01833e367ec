local dungeon = require("dungeon")
local tactics = require("tactics")

local TURNS_DIMMED = 10

tactics.strategy("lamp_seeker", function(moth)
    return moth.run.player:stat("light") > 0 and dungeon.Moves.towardPlayer or tactics.pursue(moth)
end)

tactics.ai("light_eater", function(moth, _, event)
    local victim = tactics.victimOf(event, moth)
    if victim then
        victim:addStatus("dimmed", TURNS_DIMMED)
    end
end)

dungeon.register.monster("lamp_moth", {
    name = "Lamp Moth",
    description = "Eats light, so that Dot cannot see what else is coming. A torch draws it "
        .. "from far off.",
    glyph = "M",
    depths = { 7, 10 },
    health = { 13, 16 },
    strength = { 8, 10 },
    speed = { 9, 11 },
    strategy = "lamp_seeker",
    ai = "light_eater",
    tags = { "flying", "heedless" },
    attackSound = "whoosh",
    frequency = 7,
    verbs = { "dusts", "flutters at" },
})
