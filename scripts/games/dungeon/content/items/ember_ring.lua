local dungeon = require("dungeon")

local OIL = 25

dungeon.register.item("ember_ring", {
    name = "ember ring",
    description = "Blows on the burning do half as much again, and another half for each "
        .. "enchantment. Whatever dies alight leaves 25 oil in the lamp.",
    glyph = "o",
    tags = { "deepens" },
    depths = { 2, 10 },
    slot = "finger",
    enchanted = { strength = 1 },
    price = 60,
    frequency = 5,
    adjust = {
        blow = function(damage, _, stack, defender)
            local halves = defender:hasStatus("burning") and 1 + (stack.enchantment or 0) or 0
            return damage + halves * damage // 2
        end,
    },
    on = {
        died = function(player, event)
            if event.entity:hasStatus("burning") and not event.entity.isSummoned then
                player.oil = player.oil + OIL
                player.run:say("The ember ring renders a little oil.", "good")
            end
        end,
    },
})
