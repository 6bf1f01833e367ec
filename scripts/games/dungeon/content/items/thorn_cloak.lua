local blows = require("items.kit.blows")
local dungeon = require("dungeon")

local DAMAGE = 2

dungeon.register.item("thorn_cloak", {
    name = "thorn cloak",
    description = "Stops little, but whoever hits {hero} from beside {them} takes 2, and 2 more "
        .. "for each enchantment.",
    glyph = "[",
    tags = { "deepens" },
    depths = { 1, 10 },
    slot = "body",
    bonus = { armour = 2 },
    enchanted = { armour = 1 },
    price = 60,
    on = {
        hurt = function(player, event, stack)
            local assailant = blows.assailantOf(player, event)
            if assailant then
                assailant:hurt(
                    DAMAGE * (1 + (stack.enchantment or 0)),
                    "the thorns",
                    "spikes",
                    player
                )
            end
        end,
    },
})
