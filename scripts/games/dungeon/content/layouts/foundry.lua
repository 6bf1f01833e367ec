local dungeon = require("dungeon")

-- One long casting floor, in earshot of everything, with shops off it that have doors to shut.
local LEFT, BOTTOM, BREADTH, SHOPS_A_SIDE = 7, 6, 5, 3

dungeon.register.layout("foundry", {
    name = "The Foundry",
    depths = { 7, 9 },
    theme = "forge",
    region = "forge",
    loops = 1,
    openness = 0.6,
    doors = 0.9,
    size = function()
        return 36, 30
    end,
    build = function(maker, random)
        local length = random:between(20, 22)
        maker:rectangle(1, BOTTOM, 4, BREADTH, "yard")
        maker:rectangle(LEFT, BOTTOM, length, BREADTH, "casting floor")
        for _, isNorth in ipairs({ true, false }) do
            local x = LEFT + random:between(1, 3)
            for _ = 1, SHOPS_A_SIDE do
                local width, height = random:between(5, 6), 5
                local y = isNorth and BOTTOM + BREADTH or BOTTOM - height
                maker:rectangle(x, y, width, height, "workshop")
                x = x + width + random:between(0, 1)
            end
        end
    end,
})
