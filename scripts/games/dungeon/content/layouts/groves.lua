local dungeon = require("dungeon")

-- Wide groves with trees in rows: no doors, long views, and a trunk to shove things into.
local GROVES = { { 9, 6 }, { 21, 7 }, { 8, 18 }, { 21, 19 } }
local TREE_SPACING, TREE_CHANCE = 3, 0.8

---@param maker RoomMaker
---@param random Random
---@param x integer
---@param y integer
local function plantGrove(maker, random, x, y)
    local cells, across, along = {}, random:between(4, 5), random:between(3, 4)
    for dx = -across, across do
        for dy = -along, along do
            local inset = math.min(across - math.abs(dx), along - math.abs(dy))
            local isCorner = math.abs(dx) + math.abs(dy) > across + along - 2
            local isInRow = inset > 0 and dx % TREE_SPACING == 1 and dy % TREE_SPACING == 1
            if not (isCorner or isInRow and random:chance(TREE_CHANCE)) then
                table.insert(cells, { x + dx, y + dy })
            end
        end
    end
    maker:cells(cells, "grove")
end

dungeon.register.layout("groves", {
    name = "The Root Orchard",
    depths = { 2, 4 },
    theme = "orchard",
    region = "orchard",
    turning = 0.6,
    wander = 0.15,
    loops = 3,
    openness = 0.9,
    doors = 0,
    size = function()
        return 44, 26
    end,
    build = function(maker, random)
        maker:round(31, random:between(3, 5), 2, "gate")
        for _, grove in ipairs(GROVES) do
            plantGrove(maker, random, grove[1] + random:between(-1, 0), grove[2])
        end
    end,
})
