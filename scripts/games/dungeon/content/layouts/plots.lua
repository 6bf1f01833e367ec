local dungeon = require("dungeon")

-- Sets out drawn rooms on a grid, with some of its plots left as rock.
local plots = {}

---@class Plots
---@field columns integer
---@field rows integer
---@field width integer of a plot, with the rock round its room
---@field height integer
---@field count integer how many are used
---@field name string of each room

---The first room is in a corner, so that the level lies ahead of it.
---@param maker RoomMaker
---@param random Random
---@param grid Plots
---@param pictures string[][] none is used twice until all have been
function plots.fill(maker, random, grid, pictures)
    local others = {}
    for index = 1, grid.columns * grid.rows - 1 do
        others[index] = index
    end
    local order = dungeon.lists.extend({ 0 }, random:shuffle(others))
    local deck = random:shuffle(dungeon.lists.copy(pictures))
    for turn = 1, grid.count do
        local picture, plot = deck[turn % #deck + 1], order[turn]
        local x = plot % grid.columns * grid.width + random:between(1, grid.width - #picture[1] - 1)
        local y = plot // grid.columns * grid.height + random:between(1, grid.height - #picture - 1)
        maker:drawn(x, y, picture, grid.name)
    end
end

return plots
