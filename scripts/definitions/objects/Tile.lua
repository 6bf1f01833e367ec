---@meta _

---@alias DirectionName "north"|"east"|"south"|"west"

---One cell of a level: floor, rock or off the map. A cell has only one tile, so tiles can be
---compared with `==` and used as keys.
---@class Tile
---@field x integer # From 0 in the west. It cannot be set.
---@field y integer # From 0 in the south. It cannot be set.
---@field level Dungeon # The level that it is part of.
local tile = {}

---The room that it is in.
---@return Room? # Nil for rock.
function tile:room() end

---Whether it is floor.
---@return boolean
function tile:isFloor() end

---Whether it is floor with no entity on it. An empty tile may have elements.
---@return boolean
function tile:isEmpty() end

---Whether the hero sees it now.
---@return boolean
function tile:isLit() end

---Whether the hero has ever seen it.
---@return boolean
function tile:isSeen() end

---(API 2) Whether there is a line of sight to another tile, whatever the light.
---@param other Tile # At any range.
---@return boolean
function tile:sees(other) end

---(API 2) Whether anything but the hero's lamp lights it.
---@return boolean
function tile:isGlowing() end

---(API 2) Makes a noise. Each monster that it reaches has a `heard` [event](reference.md#events).
---None carries beyond 30 steps.
---
---```lua
---local scenario = Scenario("@...s", { s = "slime" }, { unaware = true })
---scenario.player:tile():noise(2)
---assert(scenario:get("s").awareness == "wandering")
---scenario.player:tile():noise(10)
---assert(scenario:eventsOf("heard")[1].entity == scenario:get("s"))
---```
---@param loudness integer # The steps that it carries, round walls. A shut door takes 4 more.
---@param source? Entity # Who made it, and so does not hear it.
function tile:noise(loudness, source) end

---(API 2) Adds to an element there, up to 255. On rock it does nothing.
---
---```lua
---local tile = Scenario("@.").level:tile(1, 0)
---tile:pour("water", 200)
---tile:pour("water", 200)
---assert(tile:amountOf("water") == 255 and tile:isEmpty())
---```
---@param element string # An [element](reference.md#element).
---@param amount? integer # By default, the element's own `amount`.
function tile:pour(element, amount) end

---(API 2) How much of an element is there, from 0 to 255.
---@param element string # An element.
---@return integer
function tile:amountOf(element) end

---(API 2) Takes an element away, and uses up whatever stands in for it there.
---@param element string # An element.
function tile:clear(element) end

---(API 2) The definitions of the elements there.
---@return Registered[]
function tile:elements() end

---(API 2) The definitions of the elements that the hero sees there, or last saw.
---@return Registered[]
function tile:shownElements() end

---The next tile in a direction, which may be rock.
---@param direction DirectionName # Which way.
---@return Tile
function tile:neighbor(direction) end

---The four next tiles, rock and all: north, east, south, then west.
---@return Tile[]
function tile:neighbors() end

---The tile that is some cells away, which may be rock.
---@param dx integer # Cells to the east.
---@param dy integer # Cells to the north.
---@return Tile
function tile:offset(dx, dy) end

---The Manhattan distance to another tile, whatever walls are between.
---@param other Tile # Or any table with an `x` and a `y`.
---@return integer
function tile:rangeTo(other) end

---The direction of a neighbour. For a tile farther off, see [`tactics.lineOf`](#tacticslineof).
---@param other Tile # Or any table with an `x` and a `y`.
---@return DirectionName? # Nil unless it is a neighbour.
function tile:directionTo(other) end

---What lies between it and another tile. There is always a [connection](reference.md#connection):
---the one placed there, or else an opening within a room, or else a wall.
---
---```lua
---local level = Scenario("@.2").level
---local middle = level:tile(1, 0)
---assert(middle:connectionTo(level:tile(0, 0)).id == "open")
---assert(middle:connectionTo(level:tile(2, 0)).id == "none")
---assert(#middle:passages() == 0)
---```
---@param other Tile # Unless it is a neighbour, the answer is a wall.
---@return Connection
function tile:connectionTo(other) end

---A straight line, as far as walls and shut doors allow. Entities do not stop it.
---
---```lua
---local scenario = Scenario("@s.#.", { s = "slime" })
---local line = scenario.player:tile():ray("east", 9)
---assert(#line == 2 and line[1] == scenario:get("s"):tile())
---```
---@param direction DirectionName # Which way.
---@param length integer # The most tiles to give.
---@return Tile[] # Nearest first, without this one.
function tile:ray(direction, length) end

---An area such as a blast would fill, as far as walls and shut doors allow.
---
---```lua
---local here = Scenario([[
---    .#.
---    .@.
---]]).player:tile()
---local area = here:spread(1)
---assert(#area == 3 and area[1] == here)
---```
---@param steps integer # How far it goes, round corners too.
---@return Tile[] # Nearest first, starting with this one.
function tile:spread(steps) end

---Whether a hazard is on it. Given the hero, it tells instead whether the tile is one to her, as
---she is now and as far as she knows. That includes a tile beside a monster that `lurks`.
---@param player? Player # The hero.
---@return boolean
function tile:isHazard(player) end

---What is on it, in order of arrival. The list is a copy, so it is safe to move or remove things
---while going through it.
---@return Entity[]
function tile:contents() end

---The first entity on it that [is](#entityis) something.
---@param kindOrTag string # A kind, a tag or a category.
---@return Entity?
function tile:find(kindOrTag) end

---(API 2) The connections that have been placed on its edges: north, east, south, then west.
---@return Connection[]
function tile:passages() end

---(API 2) The creatures near it, oldest first, whatever walls are between. It costs nothing for
---those farther off.
---@param range integer # The greatest Manhattan distance.
---@return Creature[] # With any on this tile, and the hero if she is near.
function tile:creaturesWithin(range) end

---Puts an entity here, asking nobody. Unlike [`carry`](#entitycarry), it does not have the ground
---act on the entity as it arrives. It is an error unless this is floor of the hero's level.
---@param entity Entity # From wherever it was.
function tile:moveEntity(entity) end
