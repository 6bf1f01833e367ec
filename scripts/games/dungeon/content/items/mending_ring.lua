local dungeon = require("dungeon")

local TURNS_PER_POINT, FEWEST_TURNS = 5, 2

dungeon.register.item("mending_ring", {
    name = "mending ring",
    description = "Heals a point every five turns, even in a fight, and saps the arm. Each "
        .. "enchantment takes a turn off, down to two.",
    glyph = "o",
    tags = { "deepens" },
    depths = { 3, 10 },
    slot = "finger",
    bonus = { strength = -1 },
    enchanted = { armour = 1 },
    price = 90,
    frequency = 5,
    on = {
        turnEnded = function(player, _, stack)
            local turns = math.max(FEWEST_TURNS, TURNS_PER_POINT - (stack.enchantment or 0))
            if player.run.turn % turns == 0 then
                player:heal(1)
            end
        end,
    },
})
