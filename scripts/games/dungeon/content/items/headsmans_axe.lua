local dungeon = require("dungeon")

local FINISHING_SHARE = 3

dungeon.register.item("headsmans_axe", {
    name = "headsman's axe",
    description = "A hit that would leave a foe with a third of its health finishes it, unless "
        .. "it is a boss. Cursed: it will have blood, so a miss bites {hero}.",
    glyph = ")",
    tags = { "cursed" },
    depths = { 2, 10 },
    slot = "hand",
    bonus = { strength = 4, speed = -1 },
    enchanted = { strength = 2 },
    price = 60,
    frequency = 7,
    adjust = {
        blow = function(damage, _, _, defender)
            local sheet = defender.sheet
            local isDoomed = FINISHING_SHARE * (sheet.health - damage) <= sheet.maxHealth
            return isDoomed and not defender:is("boss") and math.max(damage, sheet.health) or damage
        end,
    },
    on = {
        attacked = function(player, event)
            if event.attacker == player and not event.damage then
                player:hurt(2 + player.run.level.depth // 3, "the axe", "other")
            end
        end,
    },
})
