local dungeon = require("dungeon")
local shoving = require("dungeon.shoving")

dungeon.register.item("frying_pan", {
    name = "frying pan",
    description = "Each hit is a shove as well, unless the victim is braced for it.",
    glyph = ")",
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 2, speed = -1 },
    enchanted = { strength = 2 },
    price = 60,
    strike = function(player, target)
        local health = target.sheet.health
        player:attack(target)
        local isHit = target:exists() and target.sheet.health < health
        local direction = isHit and player:tile():directionTo(target:tile())
        if direction and target:course(direction) then
            shoving.shove(player, target)
        end
    end,
})
