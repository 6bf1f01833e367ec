local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")

dungeon.register.item("scroll_thunder", {
    name = "scroll of thunder",
    description = "Hurts every monster in sight, and anyone in the same water as one, {hero} "
        .. "included. It wakes all the rest.",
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
        run:sound("boom")
        hazards.thunder(tiles, 6 + 2 * run.level.depth, player)
        for _, monster in ipairs(run.level:entities("monster")) do
            monster:removeStatus("asleep")
        end
        return true
    end,
})
