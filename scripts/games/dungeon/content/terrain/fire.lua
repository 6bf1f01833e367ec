local dungeon = require("dungeon")

-- Flames that stay until they are put out. Ordinary fire is an element.
local TURNS_BURNING = 3

dungeon.register.terrain("fire", {
    name = "fire",
    description = "Sets alight whoever is in it.",
    glyph = "^",
    obstacle = "hazard",
    light = 3,
    stay = function(_, creature)
        creature:addStatus("burning", TURNS_BURNING)
    end,
})

-- A save from release 0.1 may be waiting for this.
dungeon.register.listener("fire_goes_out", {
    event = "fire:out",
    handle = function(event)
        if event.flames:exists() then
            event.flames:remove()
        end
    end,
})
