local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

dungeon.register.thing("gold", {
    name = "gold",
    description = "Traders take it, and what is left counts toward the score.",
    glyph = "$",
    attracts = true,
})

dungeon.register.listener("drop_gold_on_defeat", {
    event = "defeated",
    handle = function(event, run)
        local lost =
            math.min(run.player.gold, run.player.gold * dungeon.numbers.goldLostOnDefeat // 100)
        if run.mode == "story" and lost > 0 then
            run.player.gold = run.player.gold - lost
            tactics.drop(event.tile, "gold", { amount = lost })
            run:say("{amount} gold spills where {hero} falls.", "bad", { amount = lost })
        end
    end,
})
