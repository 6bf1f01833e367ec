local dungeon = require("dungeon")
local lamp = require("world.lamp")

local HEALING = 3

dungeon.register.item("gluttons_ring", {
    name = "glutton's ring",
    description = "Each foe that {hero} slays heals {them} by 3, and as much again for each "
        .. "enchantment. Cursed: between meals it drinks the lamp, a drop every other turn.",
    glyph = "o",
    tags = { "cursed", "deepens" },
    depths = { 2, 10 },
    slot = "finger",
    price = 60,
    frequency = 5,
    on = {
        died = function(player, event, stack)
            if event.source == player and not event.entity:isFriendly() then
                player:heal(HEALING * (1 + (stack.enchantment or 0)))
            end
        end,
        turnEnded = function(player)
            lamp.burn(player, player.run.turn % 2)
        end,
    },
})
