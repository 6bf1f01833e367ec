local blows = require("items.kit.blows")
local jars = require("items.kit.jars")

local TURNS_VANISHED, TURNS_ASLEEP, HEALING_SHARE = 8, 10, 3

jars.register("jar_of_night", {
    name = "jar of night",
    description = "Drunk, it is a night's rest: a third of {hero}'s health, and 8 turns unseen. "
        .. "Thrown, it puts all but a boss to sleep on five cells.",
    use = function(player)
        player:heal(player.sheet.maxHealth // HEALING_SHARE)
        player:addStatus("vanished", TURNS_VANISHED + 1)
        player.run:say("{hero} drinks the night, stars and all.", "good")
        player.run:sound("drink")
        return true
    end,
    throw = function(player, tile)
        player.run:showBurst("badge_sleep", tile:spread(1))
        for _, foe in ipairs(blows.foesOn(tile:spread(1))) do
            if foe:is("boss") then
                player.run:say("{name} only yawns.", nil, { name = foe })
            else
                foe:addStatus("asleep", TURNS_ASLEEP)
                foe:threaten(nil)
            end
        end
    end,
})
