local dungeon = require("dungeon")

-- Enough to make up for slipping, and some over.
local EDGE = 35

dungeon.register.item("skates", {
    name = "frost skates",
    description = "With a foe in sight, {hero} leaves ice behind {them} at each step. On ice "
        .. "{they} fights better, and not worse.",
    glyph = "[",
    depths = { 2, 10 },
    slot = "feet",
    enchanted = { speed = 2 },
    price = 55,
    frequency = 6,
    adjust = {
        aim = function(chance, player)
            return player:hasStatus("slipping") and math.min(100, chance + EDGE) or chance
        end,
        exposure = function(chance, player)
            return player:hasStatus("slipping") and chance * (100 - EDGE) // 100 or chance
        end,
    },
    on = {
        ["hero:stepped"] = function(player, event)
            if player:monstersInSight()[1] and event.from:amountOf("ice") == 0 then
                event.from:pour("ice")
            end
        end,
    },
})
