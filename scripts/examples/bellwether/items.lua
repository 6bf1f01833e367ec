local dungeon = require("dungeon")
local winks = require("winks.winks")

local TEA_WINKS, OATCAKE_HEALTH = 20, 10

dungeon.register.item("tea", {
    name = "pot of tea",
    description = "Stewed since Sunday. It takes off 20 winks.",
    glyph = "!",
    use = function(player)
        if winks.of(player.run) == 0 then
            player.run:say("{hero} is awake enough.", "quiet")
            return false
        end
        winks.add(player.run, -TEA_WINKS)
        player.run:say("{hero} drinks the tea, and can hear {their} own hair.", "good")
        player.run:sound("drink")
        return true
    end,
})

dungeon.register.item("oatcake", {
    name = "oatcake",
    description = "Food, or a roof tile. It heals 10.",
    glyph = "%",
    use = function(player)
        player.run:say("{hero} gets through the oatcake in the end.")
        player:heal(OATCAKE_HEALTH)
        return true
    end,
})

-- These two share a slot: she can be safe or wakeful.
dungeon.register.item("cardigan", {
    name = "cardigan",
    description = "Fit for a queen. Armour 2, but so cosy that it counts as a sheep.",
    glyph = "[",
    slot = "body",
    bonus = { armour = 2 },
    adjust = {
        counting = function(sheep)
            return sheep + 1
        end,
    },
})

dungeon.register.item("itchy_vest", {
    name = "itchy vest",
    description = "Nobody could doze in it. {hero} counts one sheep fewer.",
    glyph = "[",
    slot = "body",
    adjust = {
        counting = function(sheep)
            return sheep - 1
        end,
    },
})

dungeon.register.item("ferrule", {
    name = "iron ferrule",
    description = "For the blunt end of the crook. Strength 2, and it is ready twice as soon.",
    glyph = "/",
    slot = "hand",
    bonus = { strength = 2 },
    adjust = {
        recharge = function(turns)
            return turns // 2
        end,
    },
})
