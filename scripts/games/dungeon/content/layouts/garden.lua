local dungeon = require("dungeon")

-- A side level: a burrow that leads to a ring of round beds, with a shed beyond.
local BEDS = { { 16, 5 }, { 16, 15 }, { 25, 10 } }

dungeon.register.layout("garden", {
    name = "The Sunken Garden",
    theme = "cave",
    turning = 0.7,
    wander = 0.2,
    loops = 3,
    openness = 0.8,
    doors = 0,
    size = function()
        return 31, 21
    end,
    build = function(maker, random)
        maker:round(4, random:between(8, 12), 2, "burrow")
        for _, bed in ipairs(BEDS) do
            maker:round(bed[1] + random:between(-1, 1), bed[2], 3, "bed")
        end
        maker:rectangle(25, 17, 4, 3, "potting shed")
    end,
})
