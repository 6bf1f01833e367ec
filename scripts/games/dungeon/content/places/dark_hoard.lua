local dungeon = require("dungeon")
local rewards = require("places.rewards")

local HOARDS, GOLD_PER_DEPTH = 3, 6

-- Gold for the Pedlar, paid for in oil.
dungeon.register.place("dark_hoard", {
    promise = "gold, but no light and no oil",
    tags = { "dark" },
    depths = { 2, 8 },
    order = rewards.ORDER,
    furnish = function(level, random)
        for _ = 1, HOARDS do
            rewards.leave(level, random, "gold", GOLD_PER_DEPTH * (level.depth + 2))
        end
    end,
})
