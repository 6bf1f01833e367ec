local dungeon = require("dungeon")

local LEAST_STEPS = 14

dungeon.register.item("scroll_blink", {
    name = "scroll of elsewhere",
    description = "Takes {hero} somewhere far off on this level, free of whatever held {them}.",
    glyph = "?",
    depths = { 2, 10 },
    price = 35,
    frequency = 7,
    use = function(player)
        local run = player.run
        -- Anywhere that can be walked to from the entrance, so that she is never shut in.
        local tiles = run.level:reach(run.level.start):tiles()
        local tile = dungeon.placement.pick(tiles, run.random, function(tile)
            return tile:isEmpty() and tile:rangeTo(player:tile()) >= LEAST_STEPS
        end)
        if not tile then
            run:say("There is no elsewhere here.", "quiet")
            return false
        end
        player:removeStatus("held")
        tile:moveEntity(player)
        run:say("{hero} reads the scroll, and is elsewhere.", "good")
        run:sound("magic")
        return true
    end,
})
