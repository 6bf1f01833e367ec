local crashes = require("world.crashes")
local gusts = require("items.kit.gusts")
local jars = require("items.kit.jars")
local tactics = require("dungeon.tactics")

local TURNS_HASTED = 5

jars.register("jar_of_wind", {
    name = "jar of wind",
    description = "Drunk, it shoves away all that is beside {hero}, and doubles {their} pace for "
        .. "4 turns. Thrown, it stuns whoever it hits and scatters the rest.",
    use = function(player)
        player.run:say("{hero} drinks the wind, and begs everyone's pardon.", "good")
        player.run:sound("whoosh")
        gusts.blow(player:tile(), player:tile():spread(1), player)
        player:addStatus("hasted", TURNS_HASTED)
        return true
    end,
    throw = function(player, tile)
        local tiles, victim = tile:spread(1), tactics.creatureOn(tile)
        player.run:showBurst("steam", tiles)
        gusts.blow(tile, tiles, player)
        if victim and victim:exists() then
            crashes.batter(victim, crashes.force(tile.level), "the wind", player)
        end
    end,
})
