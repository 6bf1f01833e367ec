-- Built from the seed: six chambers, four of them with a sheep.
local dungeon = require("dungeon")

local placement = dungeon.placement

local COLUMNS, ROWS, PLOT = 3, 2, 11

-- Each chamber but the first gets one of these. Most pair two things that act on each other.
local CHAMBERS = {
    { "stray", "stone_ram", "nettles" },
    { "stray", "poppy", "tick", "tick" },
    { "stray", "fleeced_wolf", "oatcake" },
    { "stray", "stone_ram", "poppy", "nettles" },
    { "fleeced_wolf", "tick", "tea", "nettles" },
}

dungeon.register.layout("burrows", {
    name = "The Burrows",
    theme = "cave",
    doors = 0,
    wander = 0.2,
    furnishers = { "exit" }, -- which in a side level is the way back
    size = function()
        return COLUMNS * PLOT + 2, ROWS * PLOT + 2
    end,
    build = function(maker, random)
        for plot = 0, COLUMNS * ROWS - 1 do
            local x = plot % COLUMNS * PLOT + random:between(5, 7)
            local y = plot // COLUMNS * PLOT + random:between(5, 7)
            maker:round(x, y, random:between(3, 4), "chamber")
        end
    end,
})

dungeon.register.place("burrows", {
    name = "The Burrows",
    promise = "four sheep, and something with horns",
    side = true,
    layout = "burrows",
    music = "lullaby",
    furnish = function(level, random)
        for index, kinds in ipairs(random:shuffle(dungeon.lists.copy(CHAMBERS))) do
            local tiles = level.rooms[index + 1]:tiles()
            for _, kind in ipairs(kinds) do
                level:spawn(kind, assert(placement.pick(tiles, random, placement.canBlock)))
            end
        end
    end,
})
