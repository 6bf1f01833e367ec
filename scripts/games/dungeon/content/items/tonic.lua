local dungeon = require("dungeon")

dungeon.register.item("tonic", {
    name = "tonic",
    description = "Restores half of {hero}'s health. Tastes of red.",
    glyph = "!",
    depths = { 1, 10 },
    frequency = 8,
    price = 30,
    use = function(player)
        local run = player.run
        local healed = player:heal(player.sheet.maxHealth // 2)
        if healed == 0 then
            run:say("{hero} is perfectly well, and saves the tonic.", "quiet")
            return false
        end
        run:say("{hero} drinks the tonic and regains {amount} health.", "good", { amount = healed })
        run:sound("drink")
        return true
    end,
})
