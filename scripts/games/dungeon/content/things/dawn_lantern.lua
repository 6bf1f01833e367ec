local chase = require("arenas.chase")
local dungeon = require("dungeon")

dungeon.register.thing("dawn_lantern", {
    name = "Dawn Lantern",
    description = "Every morning that the castle has missed is in there.",
    glyph = "%",
    obstacle = "exit",
})

dungeon.register.interaction("take_lantern", {
    resident = "dawn_lantern",
    mover = "player",
    allows = function(lantern)
        return not (lantern.keeper and lantern.keeper:exists())
    end,
    bump = function(lantern, player)
        local values = { keeper = lantern.keeper }
        player.run:say("The lantern will not budge while {keeper} stands.", nil, values)
    end,
    enter = function(lantern, player)
        lantern:remove()
        player.run:say(
            "{hero} lifts the Dawn Lantern. Far above, a cockerel clears its throat.",
            "loud"
        )
        chase.begin(player)
    end,
})
