local dungeon = require("dungeon")
local winks = require("winks.winks")

local STING, WINKS_OFF = 3, 10

dungeon.register.terrain("nettles", {
    name = "nettles",
    description = "Treading them down costs 3 health, and takes off 10 winks.",
    glyph = '"',
    obstacle = "hazard",
    enter = function(nettles, mover)
        if mover:is("player") then
            nettles:remove()
            winks.add(mover.run, -WINKS_OFF)
            mover.run:say("{hero} is suddenly very much awake.")
            mover:hurt(STING, "the nettles")
        end
    end,
})
