local dungeon = require("dungeon")
local herding = require("flock.herding")

local DAYLIGHT = 30

dungeon.register.hero("maud", {
    name = "Maud",
    description = "A shepherd. Each sheep at {their} heels adds 1 to {their} blows.",
    sprite = "maud",
    they = "she",
    them = "her",
    their = "her",
    health = 24,
    strength = 4,
    speed = 6,
    verbs = { "thwacks", "clouts", "prods" },
    ability = "crook",
    start = function(player)
        player.inventory:add("oatcake")
    end,
    adjust = {
        blow = function(damage, player)
            return damage + #herding.followers(player.run)
        end,
        sight = function(cells, player)
            return herding.isInVillage(player.run) and DAYLIGHT or cells
        end,
    },
})
