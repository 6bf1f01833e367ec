local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("slamming", {
    name = "Slamming Doors",
    description = "Shutting a door takes no time, and whoever is just behind it is hurt and "
        .. "stunned as if by two crashes.",
    sprite = "lesson_slamming",
    tags = { "shove" },
    depths = { 2, 8 },
    on = {
        ["hero:shut"] = function(player, event)
            local foe = fights.foesOn({ event.tile })[1]
            player:addStatus("nimble", 1)
            if foe and not foe:hasStatus("braced") then
                player.run:sound("thud", event.tile)
                crashes.batter(foe, 2 * crashes.force(player.run.level), "the door", player)
            end
        end,
    },
})
