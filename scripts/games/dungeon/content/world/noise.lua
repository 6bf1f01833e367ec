local dungeon = require("dungeon")

-- How far everyday things are heard, in steps.
local FOOTSTEP, FIGHT = 3, 7

dungeon.register.listener("footsteps", {
    event = "moved",
    handle = function(event, run)
        local player = run.player
        if event.entity == player and event.from then
            local loudness = player:adjust("footsteps", FOOTSTEP + player:stat("noise"))
            event.to:noise(math.max(0, loudness), player)
        end
    end,
})

dungeon.register.listener("din_of_battle", {
    event = "attacked",
    handle = function(event, run)
        if not event.isSneak then
            event.tile:noise(run.player:adjust("din", FIGHT), event.defender)
        end
    end,
})
