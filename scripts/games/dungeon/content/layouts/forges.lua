local dungeon = require("dungeon")
local plots = require("layouts.plots")

-- Each workshop is built round a chimney, so there is always something to run rings round.
local WORKSHOPS = {
    { "........", "........", "...##...", "...##...", "........", "........" },
    { "#.......#", ".........", "...###...", ".........", ".........", "#.......#" },
    { ".......", ".......", ".......", "...#...", ".......", ".......", "......." },
    { "..........", "..........", "..##..##..", "..........", ".........." },
}
local GRID = { columns = 3, rows = 2, width = 12, height = 11, count = 5, name = "workshop" }

dungeon.register.layout("forges", {
    name = "The Forges",
    depths = { 7, 9 },
    theme = "forge",
    region = "forge",
    loops = 3,
    openness = 0.6,
    doors = 0.7,
    size = function()
        return 48, 22
    end,
    build = function(maker, random)
        plots.fill(maker, random, GRID, WORKSHOPS)
    end,
})
