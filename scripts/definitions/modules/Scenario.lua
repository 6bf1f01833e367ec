---@meta dungeon.Scenario

---@alias Legend table<string, string|table>
---@alias Roll number|boolean|"low"|"high"

---`local Scenario = require("dungeon.Scenario")`
---
---A situation for a test; only a mod's tests can require it. They can also `require("luaunit")`,
---which gives LuaUnit's assertions. Content hears what a test does between turns, as it would in
---play.
---@class Scenario
---@field run GameRunner # The run.
---@field level Dungeon # The level that the hero is on.
---@field player Player # The hero.
local scenario = {}

---Makes a scenario from a picture, with north at the top. `#` is rock, `.` is room 1, digits are
---other rooms and `@` is Dot. She, and what the legend adds, are in the room of the floor to their
---left, or else in room 1.
---
---```lua
---local scenario = Scenario([[
---    .@22
---    #.2g
---]], { g = { "gold", amount = 9 } }, { depth = 3 })
---local gold = scenario:get("g")
---assert(gold.amount == 9 and gold:tile() == scenario.level:tile(3, 0))
---assert(gold:tile():room() == scenario.level.rooms[2])
---```
---
---Options may also stand in place of the picture. The legend then serves only for drawing one.
---
---- With `vault`, it is that vault alone, in a border of rock, with the symbols of its own legend.
---  The hero is on its first bare cell from the south-west.
---- With `recording`, it is the run as that starts.
---- Otherwise it is a whole level as the game makes it, of the `layout` or `place` if one is given,
---  and by default at the first depth that suits that. The lamp burns unless `lamp` is false.
---
---```lua
---local scenario = Scenario({ place = "frozen_tomb", seed = 5 })
---assert(scenario.level.depth == 7 and scenario.run.usesLamp)
---```
---@param picture string|ScenarioOptions # Indentation and blank lines do not count.
---@param legend? Legend # What the other symbols are, as in a [vault](reference.md#vault).
---@param options? integer|ScenarioOptions # A seed, or a table of options.
---@return Scenario
local function Scenario(picture, legend, options) end

---Takes turns. A command such as `explore` goes on until it stops.
---@param ... string # [Commands](command-line.md#text-mode), such as `"east"` or `"use tonic"`.
function scenario:play(...) end

---The entity that was drawn with a symbol, or the last of them. If there was none, it is an error.
---@param symbol string # One character.
---@return Entity
function scenario:get(symbol) end

---Places a [connection](reference.md#connection) on an edge of a cell.
---
---```lua
---local scenario = Scenario("@2")
---scenario:play("east")
---scenario:assertPicture("@2") -- a thin wall lies between two rooms
---scenario:connect(0, 0, "east", "door")
---scenario:play("east")
---scenario:assertPicture(".@")
---```
---@param x integer # The cell's column.
---@param y integer # Its row, from the bottom.
---@param direction DirectionName # Which edge.
---@param kind string # Such as `door`.
---@return Connection
function scenario:connect(x, y, direction, kind) end

---Adds what a symbol of a legend would, such as a second thing on a cell.
---@param x integer # The cell's column.
---@param y integer # Its row, from the bottom.
---@param meaning string|table # A kind, or `{ kind, field = value }`.
---@return Entity? # Nil for an element.
function scenario:put(x, y, meaning) end

---Plays, and fails at anything that [`hunt`](hunting.md#what-it-looks-for) looks for, but for
---saves.
---@param ... string # Commands.
function scenario:assertSound(...) end

---Does as `assertSound` does. Then it plays the commands again from a save made before them, and
---fails if that goes differently.
---@param ... string # Commands.
function scenario:assertSurvivesLoading(...) end

---All the messages so far, one a line.
---@return string
function scenario:said() end

---The [events](reference.md#events) of one type so far, oldest first.
---@param type string # Or `fault`, for each slip that play went on from.
---@return Event[]
function scenario:eventsOf(type) end

---The level as text, with `?` for a kind that is not in the legend. A creature hides a thing, and
---an element shows only if it is in the legend.
---@return string
function scenario:picture() end

---Fails unless the level looks like a picture.
---@param picture string # Indentation and blank lines do not count.
function scenario:assertPicture(picture) end

---Scripts the next rolls of the run's dice, which decide blows, doors and `math.random`.
---
---A scripted result is a whole number, `"low"` or `"high"` for `between`; an index for `pick`; a
---boolean for `chance`; or a fraction. One that does not fit is an error, and after the last the
---dice roll as usual. A blow rolls 1 to 100 (low hits), then its force, then what armour stops.
---
---```lua
---local scenario = Scenario("@s.", { s = "slime" })
---scenario:get("s").sheet.health = 4
---scenario:roll("low", "high")
---scenario:play("east", "east")
---scenario:assertPicture(".@.")
---```
---@param ... Roll # The results, in order.
function scenario:roll(...) end

---Does as [`roll`](#scenarioroll) does for a monster's dice, which choose its steps, or for the
---level's.
---@param owner Monster|Dungeon|GameRunner # Whose `random` to script.
---@param ... Roll # The results, in order.
function scenario:rollFor(owner, ...) end

---How a scenario is set up.
---@class ScenarioOptions
---@field seed? integer # 1 by default.
---@field depth? integer # 1 by default; without a picture, the first that suits what is made.
---@field place? string # The level's [place](reference.md#place).
---@field mode? Mode # `story` by default.
---@field campaign? string # By default, the one that the mod under test brings or adds to.
---@field settings? table<string, string> # By [setting](reference.md#setting), an option.
---@field hero? string # The campaign's by default.
---@field challenge? integer # 0 by default.
---@field unaware? boolean # Monsters that are drawn start aware of the hero, unless this is true.
---In a picture or a vault, the lamp neither runs down nor wakes sleepers unless this is true.
---@field lamp? boolean
---@field layout? string # Only in place of a picture: the level's [layout](reference.md#layout).
---@field vault? string # Likewise: a [vault](reference.md#vault).
---@field recording? string # Likewise: the name of one beside the test, such as `bug.recording`.

return Scenario
