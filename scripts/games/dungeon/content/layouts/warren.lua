local dungeon = require("dungeon")

-- One great cavern with small burrows all round it: room to be surrounded, and tunnels to hold.
local BURROWS, ELBOW_ROOM = 7, 3

dungeon.register.layout("warren", {
    name = "The Warren",
    depths = { 4, 6 },
    theme = "cave",
    region = "cave",
    turning = 0.8,
    wander = 0.3,
    loops = 4,
    openness = 0.8,
    doors = 0,
    size = function()
        return 38, 28
    end,
    build = function(maker, random)
        maker:cave(5, random:between(5, maker.height - 6), 24, "burrow")
        maker:cave(maker.width // 2, maker.height // 2, random:between(90, 115), "cavern")
        local burrows, side = 1, 2 * ELBOW_ROOM + 1
        for _ = 1, 40 * BURROWS do
            local x = random:between(0, maker.width - side)
            local y = random:between(0, maker.height - side)
            if burrows < BURROWS and maker:isRock(x, y, side, side) then
                maker:cave(x + ELBOW_ROOM, y + ELBOW_ROOM, random:between(12, 22), "burrow")
                burrows = burrows + 1
            end
        end
    end,
})
