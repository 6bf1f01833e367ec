local dungeon = require("dungeon")

dungeon.register.item("tonic", {
    name = "tonic",
    description = "Restores half of Dot's health. Tastes of red.",
    glyph = "!",
    depths = { 1, 10 },
    frequency = 22,
    price = 30,
    use = function(player)
        local run = player.run
        local healed = player:heal(player.sheet.maxHealth // 2)
        if healed == 0 then
            run:say("Dot is perfectly well, and saves the tonic.", "quiet")
            return false
        end
        run:say(("Dot drinks the tonic and regains %d health."):format(healed), "good")
        run:sound("drink")
        return true
    end,
})
