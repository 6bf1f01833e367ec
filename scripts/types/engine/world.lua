---@meta engine.world

---One entity's one handle. It works as a table key, and `<` orders handles by age.
---@class Handle
local Handle = {}

---@return integer serial its place in the order of creation
function Handle:serial() end

---@class Traveller
---@field who? integer crosses edges that share a bit with this; all bits by default
---@field avoids? integer goes round entities whose `blocks` share a bit with this
---@field seenOnly? boolean keeps to cells that have been lit

---@class DistanceMap
local DistanceMap = {}

---Finds the steps from each cell to its nearest goal.
---@param traveller Traveller
---@param goals integer[] x1, y1, x2, y2 and so on
---@param limit? integer cells further than this stay unreached
---@param originX? integer stop once this cell, and so all nearer ones, are known
---@param originY? integer
function DistanceMap:fill(traveller, goals, limit, originX, originY) end

---@param x integer
---@param y integer
---@return integer? steps
function DistanceMap:distance(x, y) end

---@param x integer
---@param y integer
---@return integer[] directions each that starts a shortest route
function DistanceMap:downhill(x, y) end

---@class Regions
local Regions = {}

---@param x integer
---@param y integer
---@return integer? region from 1; nil for rock and for what the traveller avoids
function Regions:label(x, y) end

---@return integer
function Regions:count() end

---Tiles, entities and one light. Directions are 1 to 4: north, east, south, west.
---A removed entity's handle is an error everywhere but in `exists`.
---@class World
local World = {}

---A new map, all rock and unseen. Entities live on, on no tile.
---@param width integer 1 to 2048
---@param height integer
function World:resetMap(width, height) end

---@return integer width
---@return integer height
function World:size() end

---@param x integer
---@param y integer
---@return integer room 0 for rock, and off the map
function World:room(x, y) end

---@param x integer
---@param y integer
---@param room integer 0 to 65535
function World:setRoom(x, y, room) end

---Overrides one directed edge between two floor cells.
---@param x integer
---@param y integer
---@param direction integer
---@param who integer a bit for each sort of traveller that may pass
---@param clear boolean light passes, if the opposite edge agrees
---@param hidden boolean drawn as a thin wall
function World:setPassage(x, y, direction, who, clear, hidden) end

---@param x integer
---@param y integer
---@param direction integer
function World:removePassage(x, y, direction) end

---Moves the light, and remembers what it shows.
---@param x integer
---@param y integer
---@param radius integer 0 to 30
function World:illuminate(x, y, radius) end

---@param x integer
---@param y integer
---@return boolean
function World:isLit(x, y) end

---@param x integer
---@param y integer
---@return boolean
function World:hasSeen(x, y) end

---A world holds up to 100,000 entities.
---@param blocks integer a bit for each sort of obstacle that it is
---@param x? integer without a cell, it is on no tile
---@param y? integer
---@return Handle
function World:spawn(blocks, x, y) end

---@param handle Handle
---@param x? integer without a cell, it goes to no tile
---@param y? integer
function World:move(handle, x, y) end

---@param handle Handle
function World:remove(handle) end

---@param handle Handle
---@return boolean
function World:exists(handle) end

---@param handle Handle
---@return integer? x nil on no tile
---@return integer y
function World:position(handle) end

---@param x integer
---@param y integer
---@return Handle[] copy in order of arrival
function World:residents(x, y) end

---@param left integer
---@param bottom integer
---@param right integer
---@param top integer
---@return Handle[] copy north to south, then west to east
function World:residentsWithin(left, bottom, right, top) end

---@return Handle[] copy oldest first
function World:entities() end

---@param traveller Traveller
---@param fromX integer
---@param fromY integer
---@param toX integer
---@param toY integer
---@return integer[]? directions a shortest route
function World:route(traveller, fromX, fromY, toX, toY) end

---@param traveller Traveller
---@return integer[] cells x, y pairs: seen, and one step from the unseen
function World:frontier(traveller) end

---@return DistanceMap
function World:newDistanceMap() end

---@param traveller Traveller
---@return Regions regions neighbors share one when it can step both ways between them
function World:regions(traveller) end

local world = {}

---@param width integer 1 to 2048
---@param height integer
---@return World
function world.new(width, height) end

return world
