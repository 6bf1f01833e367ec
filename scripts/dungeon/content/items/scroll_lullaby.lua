local dungeon = require("dungeon")

local TURNS = 12

dungeon.register.item("scroll_lullaby", {
    name = "scroll of lullaby",
    description = "Every monster in sight sleeps for 12 turns, or until it is hurt.",
    glyph = "?",
    depths = { 2, 10 },
    price = 40,
    frequency = 6,
    use = function(player)
        for _, monster in ipairs(player:monstersInSight()) do
            monster:addStatus("asleep", TURNS)
            monster.statuses.asleep.isDeep = true
            monster:threaten(nil)
        end
        player.run:say("Dot sings. It is the only time that anyone has asked for more.", "good")
        player.run:sound("magic")
        return true
    end,
})
