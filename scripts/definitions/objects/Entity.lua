---@meta _

---Anything on a tile: a [thing](#thing) or a [creature](#creature). Where a function gives an
---`Entity` and you know more, tell your editor with a cast such as `--[[@as Monster]]`.
---@class Entity
---@field run GameRunner # The run.
---@field kind string # The full name of its definition. To test it, use [`is`](#entityis).
---@field threat? Tile[] # What it has [marked](#entitythreaten).
---@field name? string # Shown for this one, in place of its definition's. It is nil until set.
---@field description? string # Likewise.
---@field sprite? string # Likewise.
---@field glyph? string # Likewise.
---@field amount? integer # Of a pile.
---@field holds? { kind: string, amount: integer? }[] # What is in a chest.
---@field item? string # Of goods for sale: the kind that is sold.
---@field price? integer # Of goods for sale: what they cost.
---@field enchantment? integer # (API 2) Of an item.
---@field light integer # (API 2) The radius that it lights, up to 10; its definition's until set.
---@field destination? Destination|string # (API 2) Where it leads. A string is a place's name.
---@field [string] any
local entity = {}

---The tile that it is on. It is an error once the entity is removed.
---@return Tile
function entity:tile() end

---The Manhattan distance to another entity. It is an error once either is removed.
---@param other Entity # On the same level.
---@return integer
function entity:rangeTo(other) end

---Whether the hero sees its tile now. It is an error once the entity is removed.
---@return boolean
function entity:isLit() end

---Whether it is of a kind or a category, or has a tag. The categories are `player`, `monster`,
---`item`, `thing` and `terrain`, and the first two are also `creature`.
---
---```lua
---local slime = Scenario("@s", { s = "slime" }):get("s")
---assert(slime:is("slime") and slime:is("heedless"))
---assert(slime:is("monster") and slime:is("creature") and not slime:is("thing"))
---```
---@param kindOrTag string # A kind's [name](mods.md#names) may be bare.
---@return boolean
function entity:is(kindOrTag) end

---Its definition.
---@return Registered
function entity:definition() end

---Its name for a sentence, such as "the Pink Slime". The hero's has no "the".
---@return string
function entity:theName() end

---Marks what it is about to strike, and keeps that in `threat`. Striking is up to you.
---@param tiles Tile[]? # Nil clears the marks.
function entity:threaten(tiles) end

---(API 2) Shoves it. It goes one cell, or on while it rolls or slides, and whatever stops it is a
---[`crash`](reference.md#interaction). A thing can be shoved only if it `rolls`.
---
---```lua
---local scenario = Scenario("@sii..", { s = "slime", i = { element = "ice" } })
---scenario:get("s"):knock("east", scenario.player)
---scenario:assertPicture("@.iis.")
---```
---@param direction DirectionName # Which way it goes.
---@param by? Entity # Who shoved it.
---@return boolean # Whether it could be shoved, even if it then went nowhere.
function entity:knock(direction, by) end

---(API 2) What [`knock`](#entityknock) would do. It changes nothing.
---
---```lua
---local scenario = Scenario("@B..s", { B = "boulder", s = "slime" })
---local course = assert(scenario:get("B"):course("east"))
---assert(#course.tiles == 2 and course.obstacle == scenario:get("s"))
---```
---@param direction DirectionName # Which way it would go.
---@return Course? # Nil if it cannot be shoved.
function entity:course(direction) end

---(API 2) Puts it on a tile, asking nobody. Its marks move with it, and the ground acts on it.
---
---```lua
---local scenario = Scenario("@#k", { k = "key" })
---scenario.player:carry(scenario:get("k"):tile())
---assert(scenario.player:carries("key"))
---```
---@param tile Tile # Floor, at any range.
function entity:carry(tile) end

---Whether it is on the hero's level. Ask this of an entity that you have kept, or have just hurt.
---
---```lua
---local slime = Scenario("@s", { s = "slime" }):get("s")
---slime:hurt(100, "a falling anvil")
---assert(not slime:exists())
---assert(not pcall(slime.tile, slime))
---```
---@return boolean
function entity:exists() end

---Takes it out of the game, with no `died` event. It is an error for the hero, and for an entity
---that is already removed.
function entity:remove() end

---Where a shove would take an entity.
---@class Course
---@field tiles Tile[] # Those that it would enter, in order.
---@field obstacle? Entity|Connection # What it would then meet.
---@field marks Tile[] # Where its marks would be afterward.
