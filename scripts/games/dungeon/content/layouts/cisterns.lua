local dungeon = require("dungeon")
local plots = require("layouts.plots")

-- Pillared tanks, flooded but for a dry ledge round the edge: the short way is the wet one.
local TANKS = {
    { ".........", ".........", "..#...#..", ".........", "..#...#..", ".........", "........." },
    { "##....##", "#......#", "........", "........", "........", "#......#", "##....##" },
    { "..........", "..........", "...#..#...", "..........", "..........", ".........." },
    { ".......", ".......", ".......", ".......", ".......", "......." },
}
local GRID = { columns = 3, rows = 2, width = 12, height = 12, count = 5, name = "tank" }

dungeon.register.layout("cisterns", {
    name = "The Cisterns",
    depths = { 4, 6 },
    theme = "cistern",
    region = "cistern",
    loops = 2,
    openness = 0.6,
    doors = 0.3,
    size = function()
        return 48, 24
    end,
    build = function(maker, random)
        plots.fill(maker, random, GRID, TANKS)
    end,
})
