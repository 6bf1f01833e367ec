local dungeon = require("dungeon")

dungeon.register.lesson("taking_the_waters", {
    name = "Taking the Waters",
    description = "Standing in water cures poison. At less than half health, {hero} drinks "
        .. "the cell dry, and regains a tenth.",
    sprite = "lesson_taking_the_waters",
    tags = { "element" },
    depths = { 2, 10 },
    on = {
        turnEnded = function(player)
            local tile, sheet = player:tile(), player.sheet
            if tile:amountOf("water") == 0 then
                return
            end
            player:removeStatus("poisoned")
            if 2 * sheet.health < sheet.maxHealth then
                tile:clear("water")
                player:heal(math.max(1, sheet.maxHealth // 10))
                player.run:say("{hero} takes the waters. They taste of floor.", "good")
            end
        end,
    },
})
