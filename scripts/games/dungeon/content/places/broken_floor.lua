local dungeon = require("dungeon")
local props = require("furnishers.props")
local rewards = require("places.rewards")

local SCROLLS = { "scroll_blink", "scroll_lullaby", "scroll_map", "scroll_thunder" }

-- Every fight can be won with a shove, or lost to one.
dungeon.register.place("broken_floor", {
    promise = "scrolls, and a floor full of pits",
    depths = { 4, 9 },
    order = rewards.ORDER,
    furnish = function(level, random)
        local scrolls = random:shuffle(dungeon.lists.copy(SCROLLS))
        rewards.leave(level, random, scrolls[1])
        rewards.leave(level, random, scrolls[2])
        props.serve(level, random, { "pit" })
    end,
})
