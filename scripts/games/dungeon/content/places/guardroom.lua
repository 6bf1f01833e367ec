local dungeon = require("dungeon")
local rewards = require("places.rewards")

local DEEPER, GUARDS = 2, 2

-- Something from two depths further down, for whoever can take it.
dungeon.register.place("guardroom", {
    promise = "fine gear, under guard",
    depths = { 2, 9 },
    order = rewards.ORDER,
    furnish = function(level, random)
        rewards.guard(rewards.leaveGear(level, random, DEEPER), random, GUARDS)
    end,
})
