local dungeon = require("dungeon")

local PERCENT, PERCENT_PER_ENCHANTMENT = 50, 25

dungeon.register.item("dusk_ring", {
    name = "dusk ring",
    description = "While no light shows {hero}, {their} blows do half as much again, and a "
        .. "quarter more for each enchantment.",
    glyph = "o",
    tags = { "deepens" },
    depths = { 2, 10 },
    slot = "finger",
    price = 70,
    frequency = 5,
    adjust = {
        blow = function(damage, player, stack)
            local percent = PERCENT + PERCENT_PER_ENCHANTMENT * (stack.enchantment or 0)
            return player:isExposed() and damage or damage + damage * percent // 100
        end,
    },
})
