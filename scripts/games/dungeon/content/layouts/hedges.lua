local dungeon = require("dungeon")

-- Long lawns with only a hedge between them. Sound carries, and fire runs the length of each.
local TERRACES, DEPTH_OF_LAWN = 4, 4

dungeon.register.layout("hedges", {
    name = "The Hedge Walks",
    depths = { 2, 4 },
    theme = "orchard",
    region = "orchard",
    loops = 1,
    openness = 0.75,
    doors = 0.1,
    size = function()
        return 30, 30
    end,
    build = function(maker, random)
        for terrace = 0, TERRACES - 1 do
            local x = random:between(1, 5)
            for _ = 1, 2 do
                local length = random:between(8, 11)
                maker:rectangle(x, 1 + terrace * DEPTH_OF_LAWN, length, DEPTH_OF_LAWN, "lawn")
                x = x + length
            end
        end
    end,
})
