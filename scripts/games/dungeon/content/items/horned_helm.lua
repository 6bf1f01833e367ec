local dungeon = require("dungeon")

local FORCE = 3

dungeon.register.item("horned_helm", {
    name = "horned helm",
    description = "A foe that {hero} shoves from beside it is gored as well, for 3 and as much "
        .. "again for each enchantment.",
    glyph = "[",
    tags = { "deepens" },
    depths = { 1, 10 },
    slot = "head",
    bonus = { armour = 1 },
    enchanted = { armour = 1 },
    price = 60,
    frequency = 6,
    on = {
        -- Only afterward, so that the shove still has someone to move.
        shoved = function(player, event)
            local foe = event.source == player and event.entity:exists() and event.entity
            if foe and foe.sheet and not foe:isFriendly() and foe:rangeTo(player) == 1 then
                player.run:after(0, { type = "horns:gore", entity = foe })
            end
        end,
        ["horns:gore"] = function(player, event, stack)
            if event.entity:exists() then
                event.entity:hurt(
                    FORCE * (1 + (stack.enchantment or 0)),
                    "the horns",
                    "spikes",
                    player
                )
            end
        end,
    },
})
