local dungeon = require("dungeon")

local PURSE_CHANCE = 0.4

dungeon.register.listener("spoils", {
    event = "died",
    handle = function(event, run)
        run.kills = run.kills + 1
        local underfoot = event.tile:find("thing")
        if
            not (underfoot and underfoot:definition().obstacle) and run.random:chance(PURSE_CHANCE)
        then
            run.level:spawn(
                "gold",
                event.tile,
                { amount = run.random:between(1, event.entity.sheet.maxHealth) }
            )
        end
    end,
})
