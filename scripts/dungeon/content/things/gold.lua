local dungeon = require("dungeon")

dungeon.register.thing("gold", {
    name = "gold",
    description = "The Pedlar takes it, and what is left counts toward the score.",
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
            run.level:spawn("gold", event.tile, { amount = lost })
            run:say(("%d gold spills where Dot falls."):format(lost), "bad")
        end
    end,
})
