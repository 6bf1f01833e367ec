local dungeon = require("dungeon")
local lairs = require("furnishers.lairs")
local rewards = require("places.rewards")

local BEDFELLOWS = 3

-- Easy with a low lamp, and a brawl with a bright one.
dungeon.register.place("dormitory", {
    promise = "an elixir, among sleepers",
    depths = { 2, 9 },
    order = rewards.ORDER,
    furnish = function(level, random)
        rewards.guard(rewards.leave(level, random, "elixir"), random, BEDFELLOWS)
        lairs.lullAll(level)
    end,
})
