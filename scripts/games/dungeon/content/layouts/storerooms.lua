local dungeon = require("dungeon")

-- A block of storerooms wall to wall, with a few missing. There are doors to shut behind you.
local COLUMNS, ROWS, GAP_CHANCE = 5, 3, 0.12

---@param count integer
---@param random Random
---@return integer[] edges where each column or row begins, and where the last ends
local function edgesOf(count, random)
    local edges = { 1 }
    for index = 1, count do
        edges[index + 1] = edges[index] + random:between(4, 6)
    end
    return edges
end

dungeon.register.layout("storerooms", {
    name = "The Storerooms",
    depths = { 2, 3 },
    theme = "cellar",
    region = "cellar",
    loops = 1,
    openness = 0.4,
    doors = 0.8,
    size = function()
        return 36, 29
    end,
    build = function(maker, random)
        local columns, rows = edgesOf(COLUMNS, random), edgesOf(ROWS, random)
        for row = 1, ROWS do
            for column = 1, COLUMNS do
                if row * column == 1 or not random:chance(GAP_CHANCE) then
                    local x, y = columns[column], rows[row]
                    maker:rectangle(x, y, columns[column + 1] - x, rows[row + 1] - y, "storeroom")
                end
            end
        end
    end,
})
