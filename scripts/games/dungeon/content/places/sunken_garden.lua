local dungeon = require("dungeon")
local props = require("furnishers.props")
local rewards = require("places.rewards")

local GUARDS = 2

-- One flame can clear it, and whoever lit it too.
dungeon.register.place("sunken_garden", {
    name = "The Sunken Garden",
    promise = "an elixir and gear, in marsh gas",
    side = true,
    danger = 1,
    layout = "garden",
    depths = { 4, 6 },
    order = rewards.ORDER,
    furnish = function(level, random)
        rewards.guard(rewards.leave(level, random, "elixir"), random, GUARDS)
        rewards.leaveGear(level, random, 2)
        rewards.leave(level, random, "fire_flask")
        props.serve(level, random, { "vent" })
    end,
})
