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
---@field recalled? boolean takes obstacles to be where they were last seen

---@class CoreElement
---@field spread? integer 0 to 100: at 100, a fifth of the difference flows to each neighbor
---@field settles? integer only what a cell holds over this flows
---@field fade? integer what each cell loses in a step
---@field opaque? boolean seen, but not seen through
---@field blocks? integer obstacle bits, as an entity's
---@field stirs? boolean `stepElements` lists whoever is in it
---@field glow? integer the radius that it lights

---It fires on a cell that holds the target, and changes only that cell.
---@class CoreReaction
---@field agent integer
---@field target integer
---@field beside? boolean the agent may be across a clear edge
---@field chains? boolean it fires on the whole connected body of the target
---@field keepsTarget? boolean
---@field spendsAgent? boolean
---@field makes? integer[] at most four element, amount pairs
---@field isReported? boolean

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

---Tiles, entities, elements and one view. Directions are 1 to 4: north, east, south, west.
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

---Lists of cells are x, y pairs.
---@param traveller Traveller
---@param goals integer[]
---@param x integer
---@param y integer
---@param spared integer[] cells to pass through, whatever is on them
---@param shunned integer[] cells to go round, whatever is on them
---@return integer[] directions each that starts a shortest route to the nearest goal
---@return integer? distance
function World:firstSteps(traveller, goals, x, y, spared, shunned) end

---@param traveller Traveller
---@return integer[] cells x, y pairs: seen, and one step from the unseen
function World:frontier(traveller) end

---@return DistanceMap
function World:newDistanceMap() end

---@param traveller Traveller
---@return Regions regions neighbors share one when it can step both ways between them
function World:regions(traveller) end

---As `resetMap`, with a copy of the other's grid, seen cells, amounts and memory.
---@param other World
function World:adoptMap(other) end

---Amounts stay. An element that is not defined is inert.
---@param elements CoreElement[] at most 32
---@param reactions CoreReaction[] at most 256
function World:defineElements(elements, reactions) end

---@param x integer
---@param y integer
---@param element integer 1 to 32
---@return integer amount
function World:amount(x, y, element) end

---Ignored on rock and off the map.
---@param x integer
---@param y integer
---@param element integer 1 to 32
---@param amount integer 0 to 255
function World:setAmount(x, y, element, amount) end

---@param x integer
---@param y integer
---@return integer mask bit n - 1 for element n
function World:elementsAt(x, y) end

---Reactions, then spreading, then fading.
---@return integer[] reacted reaction, x, y for each that is reported or is under a resident
---@return Handle[] stirred all who are in an element that stirs, oldest first
function World:stepElements() end

---As `illuminate`, but heeds what is opaque and shows what other lights reach.
---@param x integer
---@param y integer
---@param radius integer 0 to 30: this near, cells need no other light
---@param range integer 0 to 30: beyond this, nothing is seen
---@param recalledBits? integer the obstacle bits worth remembering; all by default
function World:look(x, y, radius, range, recalledBits) end

---@param handle Handle
---@param radius integer 0 to 30; 0 for none
function World:setGlow(handle, radius) end

---Whether any element or entity lights this floor.
---@param x integer
---@param y integer
---@return boolean
function World:isGlowing(x, y) end

---Line of sight between floor cells within 30, whatever the light.
---@param fromX integer
---@param fromY integer
---@param toX integer
---@param toY integer
---@return boolean
function World:sees(fromX, fromY, toX, toY) end

---The floor in line of sight, whatever the light.
---@param x integer
---@param y integer
---@param radius integer 0 to 30
---@return integer[] cells x, y pairs, south to north, then west to east
function World:viewFrom(x, y, radius) end

---It loses 1 a step, and 4 more through a shut door. Walls stop it.
---@param x integer
---@param y integer
---@param loudness integer 0 to 30
---@param bits integer it is heard by entities whose `blocks` share one
---@return Handle[] hearers oldest first
---@return integer[] strengths what is left for each, at least 1
function World:noise(x, y, loudness, bits) end

---The entities in a square whose `blocks` share a bit.
---@param bits integer
---@param x integer
---@param y integer
---@param range integer
---@return Handle[] copy oldest first
function World:near(bits, x, y, range) end

---The entities on lit cells whose `blocks` share a bit.
---@param bits integer
---@return Handle[] copy north to south, then west to east
function World:inView(bits) end

---As last seen.
---@param x integer
---@param y integer
---@return integer mask
function World:recalledElements(x, y) end

---As last seen from either side.
---@param x integer
---@param y integer
---@param direction integer
---@return boolean
function World:recallsThinWall(x, y, direction) end

---Where any of these elements was last seen.
---@param mask integer
---@return integer[] cells x, y pairs, south to north, then west to east
function World:recalledCells(mask) end

---Makes all floor and its rock seen, as it is now.
function World:reveal() end

local world = {}

---@param width integer 1 to 2048
---@param height integer
---@return World
function world.new(width, height) end

return world
