---@meta dungeon

---`local dungeon = require("dungeon")`
---
---Content can be registered, changed or tuned only while a file loads.
---
---```lua
---dungeon.register.item("pebble", { name = "pebble", sprite = "pebble" })
---dungeon.patch.monster("slime", { health = { 30, 30 } })
---
----- In a test:
---local scenario = Scenario("@ps", { p = "pebble", s = "slime" })
---assert(scenario:get("p").kind == "swamp:pebble")
---assert(scenario:get("s").sheet.health == 30)
---```
---@class DungeonModule
---One function for each [kind of content](reference.md#kinds), which adds a definition under a
---[name](mods.md#names) that is the mod's own.
---@field register Registrar
---@field replace Registrar # Likewise, but each puts a whole definition in place of one.
---Likewise, but each changes only the fields or methods that it is given.
---@field patch table<string, fun(name: string, changes: table)>
---@field numbers Numbers # The rules' [numbers](reference.md#numbers), read-only.
---@field Strategy Strategy # The base class of a [strategy](reference.md#strategy).
---@field Connection Connection # The base class of a [connection](reference.md#connection).
---@field Moves Moves # The basic [moves](reference.md#moves).
---@field lists Lists # Functions on lists.
---@field placement Placement # Where furniture can go.
local dungeon = {}

---Sets one of the rules' [numbers](reference.md#numbers).
---@param name string # Such as `nastyChance`.
---@param value integer # From 0 to a million; a few numbers have a narrower range.
function dungeon.tune(name, value) end

---Makes a subclass of a strategy or connection that is already registered.
---
---```lua
---local Creaky = dungeon.extend("connection", "door")
---function Creaky:cross(mover, from, random)
---    mover.run:say("Creak.")
---    return Creaky._base.cross(self, mover, from, random)
---end
---dungeon.register.connection("creaky", Creaky)
---
----- In a test:
---local scenario = Scenario("@2")
---local door = scenario:connect(0, 0, "east", "creaky")
---scenario:play("east")
---assert(door.isOpen and scenario:said():find("Creak"))
---```
---@param kind "strategy"|"connection" # Which of the two it is.
---@param name string # The one to build on.
---@return any # A class, whose `_base` has the original methods.
function dungeon.extend(kind, name) end

---Lets the instances of a class of your own be kept in [state](mods.md#state). Call it while a file
---loads. The class may have [`formerly`](mods.md#changing-a-mod-that-people-play).
---
---```lua
---local Ledger = class()
---dungeon.stateClass("ledger", Ledger)
---dungeon.register.listener("open_ledger", {
---    event = "turnEnded",
---    handle = function(_, run) run.ledger = run.ledger or Ledger() end,
---})
---
----- In a test:
---Scenario("@"):assertSurvivesLoading("wait", "wait")
---```
---@param name string # What saves know the class by.
---@param class table # Made with `class()`.
function dungeon.stateClass(name, class) end

---Finds a definition by name. An unknown name is an error.
---@param kind string # A monster, item, thing or terrain.
---@return Registered
function dungeon.definition(kind) end

---Picks, by `frequency`, among the content whose `depths` include a depth.
---
---```lua
---local random = Scenario("@").level.random
---local armour = dungeon.choose("item", 3, random, function(item) return item.slot == "body" end)
---assert(armour and armour.slot == "body")
---assert(dungeon.choose("monster", 99, random) == nil)
---```
---@param kind string # A kind of content that has `depths`, such as `monster`, `item` or `vault`.
---@param depth integer # The depth to suit.
---@param random Random # The dice to roll.
---@param wanted? fun(definition: Registered): any # Whether one may be picked.
---@return Registered? # Nil if none suits.
function dungeon.choose(kind, depth, random, wanted) end

---A definition as the game holds it. It is read-only, and has the fields of its
---[kind](reference.md#kinds), with their defaults filled in.
---@class Registered
---@field id string # Its full name.
---@field [string] any

return dungeon
