local crashes = require("world.crashes")
local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")

dungeon.register.thing("furnace", {
    name = "furnace",
    description = "Whoever is shoved against it catches fire, and so does the floor there.",
    glyph = "&",
    tags = { "lighting" },
    obstacle = "solid",
    light = 5,
    color = { 255, 130, 60 },
})

dungeon.register.interaction("furnace_is_hit", {
    resident = "furnace",
    mover = "creature",
    crash = function(furnace, mover, by)
        local tile = mover:tile()
        crashes.collide(furnace, mover --[[@as Creature]], by)
        hazards.ignite(tile)
    end,
})
