---@alias DirectionName "north"|"east"|"south"|"west"

---@class Direction
---@field name DirectionName
---@field index integer the core's number for it
---@field dx integer
---@field dy integer

---In the core's order, and also by name.
---@type table<integer|string, Direction>
local Direction = {
    { name = "north", index = 1, dx = 0, dy = 1 },
    { name = "east", index = 2, dx = 1, dy = 0 },
    { name = "south", index = 3, dx = 0, dy = -1 },
    { name = "west", index = 4, dx = -1, dy = 0 },
}

for _, direction in ipairs(Direction) do
    Direction[direction.name] = direction
end

return Direction
