local dungeon = require("dungeon")

local RUSTLE = 8

dungeon.register.element("paper", {
    name = "loose paper",
    description = "Rustles loudly under {hero}'s feet, and burns in a flash.",
    glyph = "'",
    tags = { "fuel" },
})

dungeon.register.reaction("paper_burns", {
    agent = "fire",
    target = "paper",
    beside = true,
    makes = { fire = 2 },
})

dungeon.register.listener("paper_rustles", {
    event = "moved",
    handle = function(event, run)
        if event.entity == run.player and event.from and event.to:amountOf("paper") > 0 then
            run:hint("The paper rustles. Bare carpet is quieter.")
            event.to:noise(RUSTLE, run.player)
        end
    end,
})
