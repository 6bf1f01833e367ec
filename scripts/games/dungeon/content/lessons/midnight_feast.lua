local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("midnight_feast", {
    name = "Midnight Feast",
    description = "A blow on the unaware heals {hero} by half of the health that it takes.",
    sprite = "lesson_midnight_feast",
    tags = { "dark", "blow" },
    depths = { 2, 10 },
    on = {
        attacked = function(player, event)
            if fights.isLanded(event, player) and event.isSneak then
                local taken = math.min(event.damage, event.defender.sheet.health)
                if player:heal((taken + 1) // 2) > 0 then
                    player.run:say("{hero} helps {them}self to its supper.", "good")
                end
            end
        end,
    },
})
