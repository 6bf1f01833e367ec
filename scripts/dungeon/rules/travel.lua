-- The meanings that the dungeon gives to the core's bits. Saves store them.
local frozen = require("lib.frozen")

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
}

travel.FIXTURES = travel.obstacle.solid | travel.obstacle.hazard | travel.obstacle.exit

---Someone who opens doors but carries nothing.
---@type Traveller
travel.WALKER = frozen.copy(
    { who = travel.who.handy, avoids = travel.obstacle.solid | travel.obstacle.exit },
    "a traveller"
)

---Dot, by the ways that she knows.
---@type Traveller
travel.KNOWN_WAYS = frozen.copy(
    { who = travel.who.player, avoids = travel.FIXTURES, seenOnly = true },
    "a traveller"
)

---Dot, by the ways that she knows, whatever they cost her.
---@type Traveller
travel.BRAVE_WAYS = frozen.copy(
    { who = travel.who.player, avoids = travel.WALKER.avoids, seenOnly = true },
    "a traveller"
)

return travel
