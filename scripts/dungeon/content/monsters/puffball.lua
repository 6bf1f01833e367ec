local dungeon = require("dungeon")
local spores = require("terrain.spores")
local tactics = require("tactics")

tactics.ai("bursting", function(_, _, event)
    if event.type == "died" then
        spores.release(event.tile)
    end
end)

dungeon.register.monster("puffball", {
    name = "Puffball",
    description = "Bursts into poisonous spores when it dies. Pop it from afar, or among its "
        .. "friends.",
    glyph = "P",
    depths = { 4, 7 },
    health = { 3, 4 },
    strength = { 5, 6 },
    speed = { 1, 2 },
    strategy = "lumbering",
    ai = "bursting",
    tags = { "venomous", "heedless" },
    attackSound = "squelch",
    deathSound = "poison",
    frequency = 7,
    verbs = { "bumps", "nudges" },
})
