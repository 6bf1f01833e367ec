local dungeon = require("dungeon")
local props = require("furnishers.props")
local rewards = require("places.rewards")

local GOLD_PER_DEPTH, BOMBS, GUARDS = 18, 2, 2

-- Their own powder is the way to deal with them.
dungeon.register.place("smugglers_den", {
    name = "The Smugglers' Den",
    promise = "gold and bombs, among powder kegs",
    side = true,
    danger = 1,
    layout = "den",
    depths = { 3, 4 },
    order = rewards.ORDER,
    furnish = function(level, random)
        local hoard = rewards.leave(level, random, "gold", GOLD_PER_DEPTH * (level.depth + 1))
        rewards.guard(hoard, random, GUARDS)
        rewards.leave(level, random, "cherry_bomb", BOMBS)
        props.serve(level, random, { "keg" })
    end,
})
