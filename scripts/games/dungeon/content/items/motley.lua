local dungeon = require("dungeon")

-- The first is the turn of the miss itself.
local TURNS_STUNNED = 2

dungeon.register.item("motley", {
    name = "jester's motley",
    description = "Whoever misses {hero} is so mortified that it loses a turn. Cursed: the bells "
        .. "are heard three rooms away.",
    glyph = "[",
    tags = { "cursed" },
    depths = { 2, 10 },
    slot = "body",
    bonus = { speed = 1, noise = 10 },
    enchanted = { armour = 1, speed = 1 },
    price = 60,
    frequency = 7,
    on = {
        attacked = function(player, event)
            local foe = event.attacker
            if event.defender == player and not event.damage and foe:exists() then
                foe:addStatus("stunned", TURNS_STUNNED)
                player.run:say("{name} wishes that nobody had seen that.", "good", { name = foe })
            end
        end,
    },
})
