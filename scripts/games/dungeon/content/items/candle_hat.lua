local dungeon = require("dungeon")

local DAZZLE, DAZZLE_PER_ENCHANTMENT, LEAST_CHANCE = 15, 8, 10

dungeon.register.item("candle_hat", {
    name = "candle hat",
    description = "While the lamp is bright, the glare takes 15 off a foe's chance to hit, and 8 "
        .. "more for each enchantment. It never goes out, so {hero} cannot hide in the dark.",
    glyph = "[",
    tags = { "deepens" },
    depths = { 1, 10 },
    slot = "head",
    bonus = { light = 1 },
    price = 55,
    frequency = 6,
    adjust = {
        exposure = function(chance, player, stack)
            local isGlaring = player.lamp == "bright" and player.oil > 0
            local dazzle = DAZZLE + DAZZLE_PER_ENCHANTMENT * (stack.enchantment or 0)
            return isGlaring and math.max(math.min(chance, LEAST_CHANCE), chance - dazzle) or chance
        end,
    },
})
