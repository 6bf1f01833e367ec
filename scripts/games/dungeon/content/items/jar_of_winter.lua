local blows = require("items.kit.blows")
local dungeon = require("dungeon")
local jars = require("items.kit.jars")
local tactics = require("dungeon.tactics")

local TURNS_FROSTED, TURNS_HELD = 15, 6

dungeon.register.status("frosted", {
    name = "Frosted",
    description = "Takes half of any harm, and whoever strikes {them} is frozen to the spot.",
    badge = "badge_braced",
    adjust = {
        harm = function(damage)
            return (damage + 1) // 2
        end,
    },
    on = {
        hurt = function(player, event)
            local assailant = blows.assailantOf(player, event)
            if assailant then
                assailant:addStatus("held", TURNS_HELD)
            end
        end,
    },
})

jars.register("jar_of_winter", {
    name = "jar of winter",
    description = "Drunk, it halves all harm for 15 turns, and freezes attackers to the spot. "
        .. "Thrown, it ices five cells, and holds whoever is on them.",
    use = function(player)
        player:removeStatus("burning")
        player:addStatus("frosted", TURNS_FROSTED + 1)
        player.run:say("{hero} drinks the winter, and grows a crust.", "good")
        player.run:sound("drink")
        return true
    end,
    throw = function(_, tile)
        for _, near in ipairs(tile:spread(1)) do
            local victim = tactics.creatureOn(near)
            near:clear("fire")
            near:clear("water")
            near:pour("ice")
            if victim then
                victim:addStatus("held", TURNS_HELD)
            end
        end
    end,
})
