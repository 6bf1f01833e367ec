-- Finds the nearest cells between neighboring suites. All suites spread through the rock at
-- once, and a gap lies wherever two fronts meet, so the work grows only with the map's area.
-- The shortest way to join all the suites always runs through these gaps.

---@class Gap
---@field from Tile
---@field to Tile
---@field suites [integer, integer]
---@field length integer the Manhattan distance

---@param level Dungeon
---@param suites Suite[]
---@return Gap[] gaps one for each pair of neighboring suites, shortest first
return function(level, suites)
    local width, height = level.world:size()
    local nearest, suiteOf, queue = {}, {}, {}
    for number, suite in ipairs(suites) do
        for _, tile in ipairs(suite.tiles) do
            local cell = tile.y * width + tile.x
            nearest[cell], suiteOf[tile] = tile, number
            queue[#queue + 1] = cell
        end
    end

    local gaps, byPair = {}, {}
    local function spread(from, cell)
        local to = nearest[cell]
        if not to then
            nearest[cell] = from
            queue[#queue + 1] = cell
        elseif suiteOf[from] < suiteOf[to] then
            local pair, length = suiteOf[from] * #suites + suiteOf[to], from:rangeTo(to)
            if not byPair[pair] then
                byPair[pair] = { suites = { suiteOf[from], suiteOf[to] }, length = math.maxinteger }
                gaps[#gaps + 1] = byPair[pair]
            end
            local gap = byPair[pair]
            if length < gap.length then
                gap.from, gap.to, gap.length = from, to, length
            end
        end
    end

    for _, cell in ipairs(queue) do
        local from, x, y = nearest[cell], cell % width, cell // width
        spread(from, x > 0 and cell - 1 or cell)
        spread(from, x < width - 1 and cell + 1 or cell)
        spread(from, y > 0 and cell - width or cell)
        spread(from, y < height - 1 and cell + width or cell)
    end
    table.sort(gaps, function(a, b)
        return a.length < b.length
    end)
    return gaps
end
