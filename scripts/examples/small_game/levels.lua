local dungeon = require("dungeon")

-- The first level is drawn by hand. Change it while the game runs, and it is made again.
dungeon.register.layout("pantry", {
    name = "The Pantry",
    depths = { 1, 1 },
    map = [[
        #################
        #.....#####...,.#
        #.@...+..s+.....#
        #...,.##.##..b..#
        ########.####+###
        #####,...###...>#
        #################
    ]],
    legend = { ["+"] = "door", [">"] = "way_down", [","] = "crumb", s = "slime", b = "bat" },
})

-- The second is different for each seed. The campaign's furnishers fill it.
dungeon.register.layout("cellar", {
    name = "The Cheese Cellar",
    depths = { 2, 2 },
    size = function()
        return 30, 22
    end,
    build = function(maker, random)
        for _ = 1, 6 do
            local x, y = random:between(1, maker.width - 8), random:between(1, maker.height - 7)
            maker:rectangle(x, y, random:between(4, 7), random:between(4, 6))
        end
    end,
})
