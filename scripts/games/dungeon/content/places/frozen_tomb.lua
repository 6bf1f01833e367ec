local dungeon = require("dungeon")
local props = require("furnishers.props")
local rewards = require("places.rewards")

local GUARDS = 2

-- Everything slides, and mostly into spikes.
dungeon.register.place("frozen_tomb", {
    name = "The Frozen Tomb",
    promise = "a king's gear and polish, on ice",
    side = true,
    danger = 2,
    layout = "tomb",
    depths = { 7, 9 },
    order = rewards.ORDER,
    furnish = function(level, random)
        rewards.guard(rewards.leaveGear(level, random, 3), random, GUARDS)
        rewards.leave(level, random, "scroll_polish")
        props.serve(level, random, { "rink" })
    end,
})
