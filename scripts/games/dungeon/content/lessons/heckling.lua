local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("heckling", {
    name = "Heckling",
    description = "A blow on a monster that has marked cells stuns it, and the attack never "
        .. "comes. A boss, or one that is braced, carries on regardless.",
    sprite = "lesson_heckling",
    tags = { "blow" },
    depths = { 2, 10 },
    on = {
        hurt = function(player, event)
            local foe = fights.survivorOf(event, player)
            if foe and foe.threat and not foe:is("boss") and crashes.stagger(foe) then
                foe:threaten(nil)
                player.run:say("{name} loses its thread.", "good", { name = foe })
            end
        end,
    },
})
