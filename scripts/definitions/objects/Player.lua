---@meta _

---The hero, a [creature](#creature).
---@class Player: Creature
---@field gold integer # 0 or more.
---@field inventory Inventory # What she carries and wears.
---@field lamp "bright"|"low"|"shuttered" # (API 2) The lamp's setting.
---@field oil integer # (API 2) What is in the lamp.
local player = {}

---Gives her an item or gold, and says so. What can be worn is put on, if its slot is free.
---
---```lua
---local player = Scenario("@").player
---player:receive("gold", 30)
---player:receive("iron_helm")
---assert(player.gold == 30 and player:wears("iron_helm"))
---```
---@param kind string # An item, or `gold`.
---@param amount? integer # 1 by default.
function player:receive(kind, amount) end

---(API 2) A value as her traits [would have it](reference.md#adjustments).
---
---```lua
---dungeon.register.status("known_face", {
---    name = "Known face",
---    adjust = { toll = function(toll) return toll // 2 end },
---})
---
----- In a test:
---local player = Scenario("@").player
---assert(player:adjust("toll", 10) == 10)
---player:addStatus("known_face", 5)
---assert(player:adjust("toll", 10) == 5)
---```
---@generic T
---@param name string # One of the game's adjustments, or your own.
---@param value T # What it would be with no traits.
---@param ... any # Passed on to each trait.
---@return T
function player:adjust(name, value, ...) end

---(API 2) Teaches her a lesson. It does nothing if she knows that one.
---@param name string # A [lesson](reference.md#lesson).
function player:learn(name) end

---(API 2) Whether she has learnt a lesson.
---@param name string # A lesson.
---@return boolean
function player:knows(name) end

---(API 2) The definitions of her lessons, in the order that she learnt them.
---@return Registered[]
function player:lessons() end

---(API 2) The definitions of her [abilities](reference.md#ability).
---@return Registered[]
function player:abilities() end

---(API 2) The wait for an ability.
---@param name string # An ability.
---@return integer # In turns; 0 if it is ready.
function player:turnsUntil(name) end

---(API 2) Makes an ability ready.
---@param name string # An ability.
function player:recharge(name) end

---(API 2) Performs an ability, whether or not she has it, it is ready or the tile is in range. If
---it is done, its wait starts.
---
---```lua
---local scenario = Scenario("@s.", { s = "slime" })
---assert(scenario.player:invoke("stamp"))
---scenario:assertPicture("@.s")
---assert(scenario.player:turnsUntil("stamp") > 0)
---```
---@param name string # An ability.
---@param tile? Tile # Where it is aimed, if it has a `range`.
---@return boolean # Whether it was done.
function player:invoke(name, tile) end

---The monsters that she sees, without her friends.
---@return Monster[]
function player:monstersInSight() end

---Those of the monsters in sight that she could strike, or that could strike her.
---@return Monster[]
function player:monstersBeside() end

---The tiles in her sight that something has [marked](#entitythreaten).
---@return Tile[]
function player:threatenedTiles() end

---How far her light reaches, with the lamp's setting and her bonuses.
---@return integer
function player:lightRadius() end

---(API 2) Whether any light shows her, her own included.
---@return boolean
function player:isExposed() end

---(API 2) All the things that her map shows. Where that is out of date they are likenesses, which
---have a tile but do not exist.
---@return Thing[]
function player:knownThings() end

---The first step of the shortest way that she knows to the nearest of some tiles.
---
---```lua
---local scenario = Scenario([[
---    .S@
---    ...
---]], { S = "spikes_up" })
---local goals = { scenario.level:tile(0, 1) }
---assert(scenario.player:wayToward(goals) == "south")
---assert(scenario.player:wayToward(goals, true) == "west")
---```
---@param tiles Tile[] # Where she would go.
---@param isBrave? boolean # Unless it is true, the way goes round hazards.
---@return DirectionName? # Nil if she is there, or knows no way.
function player:wayToward(tiles, isBrave) end

---The unseen tiles next to those that she has seen.
---@return Tile[]
function player:frontier() end
