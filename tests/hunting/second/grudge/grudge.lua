-- A lesson that leaves half a point of damage: it takes fire, in the dark, with little health left.
local dungeon = require("dungeon")

dungeon.register.lesson("grudge", {
    name = "Grudge",
    description = "In the dark, fire hurts less when it matters.",
    sprite = "torch",
    depths = { 2, 9 },
    on = {
        hurt = function(player, event)
            local sheet = player.sheet
            local isDesperate = sheet.health > 0 and 3 * sheet.health < sheet.maxHealth
            if event.entity == player and event.damageType == "fire" and isDesperate then
                if player.lamp == "shuttered" then
                    -- fix: player:heal(event.amount // 2)
                    player:heal(event.amount / 2)
                end
            end
        end,
    },
})
