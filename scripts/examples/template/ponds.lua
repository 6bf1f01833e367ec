local dungeon = require("dungeon")

-- A layout only carves rooms. The game joins them up and furnishes them.
dungeon.register.layout("ponds", {
    name = "The Newt Ponds",
    depths = { 2, 3 },
    theme = "cave",
    wander = 0.3, -- how much its paths stray
    build = function(maker, random)
        for _ = 1, 9 do
            local x, y = random:between(5, maker.width - 6), random:between(5, maker.height - 6)
            maker:round(x, y, random:between(2, 4), "pond")
        end
    end,
})
