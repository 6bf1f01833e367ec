local dungeon = require("dungeon")

-- Caves grown from scattered origins, joined by tunnels that wander.
local ELBOW_ROOM = 5

dungeon.register.layout("caves", {
    name = "The Dripping Caves",
    depths = { 4, 6 },
    theme = "cave",
    region = "cave",
    turning = 0.6,
    wander = 0.45,
    loops = 3,
    openness = 0.8,
    doors = 0,
    size = function(depth)
        return 34 + math.min(depth, 10), 30
    end,
    build = function(maker, random)
        local caves, wanted, side = 0, maker.width * maker.height // 190, 2 * ELBOW_ROOM + 1
        for _ = 1, 30 * wanted do
            local x, y =
                random:between(0, maker.width - side), random:between(0, maker.height - side)
            if caves < wanted and maker:isRock(x, y, side, side) then
                maker:cave(x + ELBOW_ROOM, y + ELBOW_ROOM, random:between(28, 60))
                caves = caves + 1
            end
        end
    end,
})
