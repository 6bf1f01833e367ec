local dungeon = require("dungeon")
local lairs = require("furnishers.lairs")
local rewards = require("places.rewards")
local setPieces = require("furnishers.setPieces")

-- The safe way: health to fall back on, but water is no great weapon.
dungeon.register.place("spring", {
    promise = "a healing spring, and wet floors",
    depths = { 2, 9 },
    order = rewards.ORDER,
    furnish = function(level, random)
        rewards.leave(level, random, "fountain")
        rewards.leave(level, random, "tonic")
        for index, lair in ipairs(lairs.occupied(level)) do
            if index % 2 == 1 then
                setPieces.byName.pool(lair, random)
            end
        end
    end,
})
