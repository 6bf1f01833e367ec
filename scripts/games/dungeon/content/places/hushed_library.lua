local dungeon = require("dungeon")
local lairs = require("furnishers.lairs")
local rewards = require("places.rewards")

local SCROLLS = { "scroll_polish", "scroll_lullaby", "scroll_blink" }
local READERS = 2

-- Everyone has nodded off. Keep off the paper, or put a light to it.
dungeon.register.place("hushed_library", {
    name = "The Hushed Library",
    promise = "scrolls and gear, past sleepers and rustling paper",
    side = true,
    danger = 2,
    layout = "stacks",
    depths = { 5, 8 },
    order = rewards.ORDER,
    furnish = function(level, random)
        rewards.guard(rewards.leaveGear(level, random, 2), random, READERS)
        for _, scroll in ipairs(SCROLLS) do
            rewards.leave(level, random, scroll)
        end
        lairs.lullAll(level)
    end,
})
