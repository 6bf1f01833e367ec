local dungeon = require("dungeon")

local STEPS = { { 0, 2 }, { 2, 0 }, { 0, -2 }, { -2, 0 } }
local CLEARINGS, SHORTCUT_CHANCE = 6, 0.08

---A walk that backs up at dead ends, over the cells whose coordinates are both odd.
---@param maker RoomMaker
---@param random Random
---@return Cell[]
local function corridors(maker, random)
    local cells, trail, visited = { { 1, 1 } }, { { 1, 1 } }, { [maker.width + 1] = true }
    while #trail > 0 do
        local x, y = table.unpack(trail[#trail])
        local step = random:pick(dungeon.lists.filter(STEPS, function(candidate)
            local toX, toY = x + candidate[1], y + candidate[2]
            local isInside = toX > 0
                and toY > 0
                and toX < maker.width - 1
                and toY < maker.height - 1
            return isInside
                and (not visited[toY * maker.width + toX] or random:chance(SHORTCUT_CHANCE / 4))
        end))
        if step then
            local to = { x + step[1], y + step[2] }
            dungeon.lists.extend(cells, { { x + step[1] // 2, y + step[2] // 2 }, to })
            visited[to[2] * maker.width + to[1]] = true
            table.insert(trail, to)
        else
            table.remove(trail)
        end
    end
    return cells
end

dungeon.register.layout("maze", {
    name = "The Maze",
    depths = { 2, 6 },
    theme = "crypt",
    openness = 0.2,
    doors = 0.2,
    size = function()
        return 35, 27
    end,
    build = function(maker, random)
        -- Clearings first: they give furniture somewhere to stand, and room one is the start.
        for _ = 1, CLEARINGS do
            local x, y =
                2 * random:between(0, maker.width // 2 - 3) + 1,
                2 * random:between(0, maker.height // 2 - 3) + 1
            maker:rectangle(x, y, 5, 5, "clearing")
        end
        maker:cells(corridors(maker, random), "maze")
    end,
})
