local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local PURSE_CHANCE = 0.2

dungeon.register.listener("spoils", {
    event = "died",
    handle = function(event, run)
        -- What can be summoned without end must not be worth farming.
        if event.entity.isSummoned or event.entity:isFriendly() then
            return
        end
        run.kills = run.kills + 1
        if run.random:chance(PURSE_CHANCE) then
            local amount = run.random:between(1, event.entity.sheet.maxHealth)
            tactics.drop(event.tile, "gold", { amount = amount })
        end
    end,
})
