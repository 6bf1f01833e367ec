local dungeon = require("dungeon")

-- Long galleries lined with niches, where archers have a clear shot and Dot has somewhere to duck.
local GALLERIES, SPACING = 3, 7

---@param length integer
---@param random Random
---@return string[] rows
local function gallery(length, random)
    local function niches()
        local cells = {}
        for x = 1, length do
            cells[x] = x % 3 == 2 and random:chance(0.7) and "." or "#"
        end
        return table.concat(cells)
    end
    local aisle = ("."):rep(length)
    return { niches(), aisle, aisle, aisle, niches() }
end

dungeon.register.layout("catacombs", {
    name = "The Catacombs",
    depths = { 7, 9 },
    theme = "crypt",
    region = "crypt",
    loops = 4,
    openness = 0.6,
    doors = 0.6,
    size = function()
        return 46, 24
    end,
    build = function(maker, random)
        for row = 0, GALLERIES - 1 do
            local x = random:between(1, 4)
            for _ = 1, 2 do
                local length = random:between(10, 14)
                maker:drawn(x, 2 + row * SPACING, gallery(length, random), "gallery")
                x = x + length + random:between(2, 4)
            end
        end
    end,
})
