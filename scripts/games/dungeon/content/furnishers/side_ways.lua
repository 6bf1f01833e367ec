local dungeon = require("dungeon")
local staging = require("dungeon.staging")

-- No side place suits the first depth or the last, so this comes to a third of all levels.
local CHANCE = 0.4

dungeon.register.furnisher("side_ways", {
    order = 37,
    furnish = function(level, random)
        local place = dungeon.choose("place", level.depth, random, function(place)
            return place.side
        end)
        local tile = place and random:chance(CHANCE) and staging.place(level, random, true)
        if place and tile then
            level:spawn(place.entrance or "side_way", tile, { destination = place.id })
        end
    end,
})
