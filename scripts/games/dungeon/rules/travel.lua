-- The meanings that the dungeon gives to the core's bits. Saves store them.
local frozen = require("engine.base.frozen")

local travel = {}

---Who may cross an edge.
travel.who = {
    beast = 1,
    handy = 2, -- opens doors, but carries nothing
    player = 4, -- Dot, with what she has now
    inside = 128, -- no passage lets it through, so it stays within a room
}

---What stands on a tile.
travel.obstacle = {
    solid = 1,
    creature = 2,
    hazard = 4, -- may be entered, but routes go round
    exit = 8,
    danger = 16, -- an element that is a hazard
}

travel.FIXTURES = travel.obstacle.solid | travel.obstacle.hazard | travel.obstacle.exit

---The obstacles that the hero remembers where she last saw them.
travel.RECALLED = travel.FIXTURES | travel.obstacle.danger

---Someone who opens doors but carries nothing.
---@type Traveller
travel.WALKER = frozen.copy(
    { who = travel.who.handy, avoids = travel.obstacle.solid | travel.obstacle.exit },
    "a traveller"
)

---Dot, by the ways that she knows.
---@type Traveller
travel.KNOWN_WAYS = frozen.copy(
    { who = travel.who.player, avoids = travel.RECALLED, seenOnly = true, recalled = true },
    "a traveller"
)

---Dot, by the ways that she knows, whatever they cost her.
---@type Traveller
travel.BRAVE_WAYS = frozen.copy(
    { who = travel.who.player, avoids = travel.WALKER.avoids, seenOnly = true, recalled = true },
    "a traveller"
)

---@param opensDoors boolean
---@return Mover
local function anyMonster(opensDoors)
    local function never()
        return false
    end
    local standIn = {
        carries = never,
        wears = never,
        is = function(_, tag)
            return tag == "monster" or tag == "creature"
        end,
        opensDoors = function()
            return opensDoors
        end,
    }
    return frozen.view(standIn, "a stand-in")
end

---Whom a connection is asked about, when it is nobody in particular.
travel.BEAST, travel.HANDY = anyMonster(false), anyMonster(true)

---@param tiles Tile[]
---@return integer[] cells x, y pairs, for the core
function travel.cellsOf(tiles)
    local cells = {}
    for index, tile in ipairs(tiles) do
        cells[2 * index - 1], cells[2 * index] = tile.x, tile.y
    end
    return cells
end

return travel
