local dungeon = require("dungeon")
local tactics = require("tactics")

dungeon.register.item("scroll_thunder", {
    name = "scroll of thunder",
    description = "Hurts every monster in sight, and wakes all the others.",
    glyph = "?",
    depths = { 3, 10 },
    price = 50,
    frequency = 6,
    use = function(player)
        local run = player.run
        local tiles = dungeon.lists.map(player:monstersInSight(), function(monster)
            return monster:tile()
        end)
        run:say("The scroll is one very loud word.", "good")
        run:showBurst("blast", tiles)
        run:sound("boom")
        tactics.strike(player, tiles, 6 + 2 * run.level.depth, "the thunder")
        for _, monster in ipairs(run.level:entities("monster")) do
            monster:removeStatus("asleep")
        end
        return true
    end,
})
