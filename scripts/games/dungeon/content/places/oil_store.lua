local dungeon = require("dungeon")
local props = require("furnishers.props")
local rewards = require("places.rewards")

local FLASKS = 2

-- The way to go for a lamp that is running dry.
dungeon.register.place("oil_store", {
    promise = "lamp oil, and much that burns",
    depths = { 2, 9 },
    order = rewards.ORDER,
    furnish = function(level, random)
        for _ = 1, FLASKS do
            rewards.leave(level, random, "oil_flask")
        end
        props.serve(level, random, { "slick", "slick", "oilBarrel" })
    end,
})
