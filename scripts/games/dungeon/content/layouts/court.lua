local dungeon = require("dungeon")

-- A ring of round chambers about a great hall.
local CHAMBERS = { { -14, 0 }, { -7, 10 }, { 7, 10 }, { 7, -10 }, { -7, -10 } }

dungeon.register.layout("court", {
    name = "The Night Court",
    depths = { 10, 10 },
    theme = "night",
    region = "night",
    turning = 0.5,
    loops = 4,
    openness = 0.8,
    doors = 0.7,
    size = function()
        return 32, 29
    end,
    build = function(maker, random)
        local x, y = 19, maker.height // 2
        for _, offset in ipairs(CHAMBERS) do
            local nudge = random:between(-1, 1)
            maker:round(x + offset[1] + nudge, y + offset[2], random:between(2, 3), "chamber")
        end
        maker:round(x, y, random:between(4, 5), "great hall")
    end,
})
