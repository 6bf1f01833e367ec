-- Draws what lies between cells: thin walls and doors. They are drawn over the light, and brighter
-- than the floor, so that they show from both sides.
local Direction = require("games.dungeon.rules.Direction")
local sprites = require("games.dungeon.view.sprites")

local edges = {}

local SIDES = { "north", "east" }
-- Seen from above, a wall that runs north would be a mere line.
local WALL_WIDENING, DOOR_SIZE = 1.5, 1.16

---@param map MapView
---@param tile Tile
---@param neighbor Tile
---@return number x
---@return number y
local function between(map, tile, neighbor)
    return map:toScreen((tile.x + neighbor.x) / 2, (tile.y + neighbor.y) / 2)
end

---@param map MapView
---@param tiles Tile[] north to south
---@param tileset Tileset
function edges.drawWalls(map, tiles, tileset)
    local world, cell = map.level.world, map.cell
    for _, tile in ipairs(tiles) do
        for _, side in ipairs(SIDES) do
            if world:recallsThinWall(tile.x, tile.y, Direction[side].index) then
                local neighbor = tile:neighbor(side)
                local x, y = between(map, tile, neighbor)
                map.light:tintThing(tile:isLit() and tile or neighbor)
                if side == "north" then
                    sprite(tileset.thinWallAcross, x, y, cell, cell)
                else
                    sprite(tileset.thinWallAlong, x, y, cell * WALL_WIDENING, cell)
                end
            end
        end
    end
end

---@param map MapView
---@param tiles Tile[] north to south
function edges.drawDoors(map, tiles)
    for _, tile in ipairs(tiles) do
        for _, side in ipairs(SIDES) do
            local neighbor = tile:neighbor(side)
            local passage = map.level:shownPassage(tile, neighbor)
            local name = passage
                and (tile:isSeen() or neighbor:isSeen())
                and sprites.ofPassage(passage)
            if name then
                local x, y = between(map, tile, neighbor)
                map.light:tintThing(tile:isLit() and tile or neighbor)
                sprites.draw(name, x, y, map.cell * DOOR_SIZE)
            end
        end
    end
end

return edges
