-- A timer that outlives its level: the hero goes down while a hex is still counting.
local dungeon = require("dungeon")

dungeon.register.item("hex", {
    name = "hex",
    sprite = "dart",
    depths = { 1, 9 },
    throw = function(player, tile)
        local victim = tile:find("monster")
        if victim then
            player.run:after(4, { type = "curse:due", victim = victim, depth = tile.level.depth })
        end
    end,
})

dungeon.register.listener("hex_falls_due", {
    event = "curse:due",
    handle = function(event, run)
        if event.victim:exists() then
            event.victim:hurt(10, "the hex")
        elseif event.depth < run.level.depth then
            -- fix: run:say("A howl comes from above.")
            run:say(("A howl, %d cells off."):format(event.victim:rangeTo(run.player)))
        end
    end,
})
