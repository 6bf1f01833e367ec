local dungeon = require("dungeon")

-- A side level: a porch, a pillared nave, and chapels off it.
local NAVE = {
    ".............",
    "..#...#...#..",
    ".............",
    ".............",
    ".............",
    "..#...#...#..",
    ".............",
}

dungeon.register.layout("tomb", {
    name = "The Frozen Tomb",
    theme = "crypt",
    loops = 1,
    openness = 0.8,
    doors = 0.7,
    size = function()
        return 31, 19
    end,
    build = function(maker, random)
        maker:round(3, random:between(6, 12), 2, "porch")
        maker:drawn(10, 6, NAVE, "nave")
        maker:rectangle(23, 7, random:between(5, 6), 5, "chapel")
        for _, y in ipairs({ 2, 13 }) do
            local x = random:between(12, 14)
            maker:rectangle(x, y, 4, 4, "chapel")
            maker:rectangle(x + 4, y, 4, 4, "chapel")
        end
    end,
})
