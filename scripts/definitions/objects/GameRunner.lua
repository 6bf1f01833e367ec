---@meta _

---@alias Mode "story"|"iron"
---@alias Tone "good"|"bad"|"quiet"|"loud"|"hint"|"speech"

---The run. Every entity and level has it as `run`.
---@class GameRunner
---@field player Player # The hero.
---@field level Dungeon # The level that she is on.
---@field random Random # The dice for all that happens in play.
---@field seed integer # With the commands, it decides everything.
---@field mode Mode # Whether she wakes after a defeat, or the run ends.
---@field turn integer # How many turns have been taken.
---@field kills integer # The monsters that count toward the score.
---@field defeats integer # How often she has been defeated.
---@field result? "won"|"lost" # Nil until the run ends.
---@field hero string # (API 2) The full name of its [hero](reference.md#hero). It cannot be set.
---(API 2) The rank of its [challenges](reference.md#challenge), or 0. It cannot be set.
---@field challenge integer
---@field usesLamp boolean # (API 2) False if the lamp is never to run down or wake sleepers.
---@field [string] any
local run = {}

---Adds a message to the log.
---
---```lua
---local scenario = Scenario("@s", { s = "slime" })
---scenario.run:say("{name} takes {their} {count} coins!", "bad", {
---    name = scenario:get("s"),
---    count = 12,
---})
---assert(scenario:said() == "The Pink Slime takes her 12 coins!")
---```
---@param text string # A [template](mods.md#words).
---@param tone? Tone # How it is shown. `speech` also stops exploring.
---@param values? table<string, any> # For the template. An entity gives its name.
function run:say(text, tone, values) end

---Says something once in a run. It can name the player's own key for a command.
---
---```lua
---local scenario = Scenario("@")
---scenario.run:hint("Newts bite.", { name = "newts" })
---scenario.run:hint("Newts nip.", { name = "newts" })
---assert(scenario:said() == "Newts bite.")
---```
---@param text string # A template. `{explore}`, `{rest}`, `{look}` and the like become keys.
---@param options? { name: string } # With a name, it is said once even if it is reworded.
function run:hint(text, options) end

---Shows something flying. It is only for show.
---@param sprite string # What flies.
---@param from Tile # Where it starts.
---@param to Tile # Where it lands.
function run:showShot(sprite, from, to) end

---Shows a sprite for a moment on some tiles. It is only for show.
---@param sprite string # Such as `spark`.
---@param tiles Tile[] # Where it is shown.
function run:showBurst(sprite, tiles) end

---Plays a sound to the player. Monsters hear only a [noise](#tilenoise).
---@param name string # A [sound](reference.md#sound).
---@param tile? Tile # Where it comes from. It is played only if that is lit.
function run:sound(name, tile) end

---Tells the listeners of an [event](reference.md#events) at once. The hero's traits, the quests
---under way and the AIs of its `entity`, `attacker`, `defender` and `resident` hear it too.
---@param event Event # A table with a `type`. A type of your own has a colon in it.
function run:emit(event) end

---Emits an event at the end of the turn in which `run.turn` has gone up by that much. It goes up
---straight after the hero's action, so from there 1 means the same turn.
---
---```lua
---dungeon.register.listener("ripen", {
---    event = "swamp:ripe",
---    handle = function(event, run) run.level:spawn("mushrooms", event.tile) end,
---})
---
----- In a test:
---local scenario = Scenario("@.", { m = "mushrooms" })
---scenario.run:after(2, { type = "swamp:ripe", tile = scenario.level:tile(1, 0) })
---scenario:play("wait")
---scenario:assertPicture("@.")
---scenario:play("wait")
---scenario:assertPicture("@m")
---```
---@param turns integer # 0 or more.
---@param event Event # Until then it is [state](mods.md#state), so it can hold no function.
function run:after(turns, event) end

---Starts a quest, and says so. It does nothing if that has been started before.
---@param name string # A [quest](reference.md#quest).
function run:startQuest(name) end

---Ends a quest, says so and calls its `complete`. It does nothing unless that is under way.
---@param name string # A quest.
function run:completeQuest(name) end

---A quest's state, which stays once the quest is done.
---@param name string # A quest.
---@return QuestState? # Nil until it is started.
function run:quest(name) end

---(API 2) Puts a choice to the player. The game goes on while it waits.
---
---```lua
---dungeon.register.choice("purse", {
---    prompt = "Whose is this?",
---    options = function(_, state)
---        return { { label = "Mine", value = state.gold }, { label = "Not mine", value = 0 } }
---    end,
---    take = function(run, gold) run.player.gold = run.player.gold + gold end,
---})
---
----- In a test:
---local run = Scenario("@").run
---run:offer("purse", { gold = 5 })
---assert(run:choice().options[1].label == "Mine")
---assert(run:choose(1) and run.player.gold == 5)
---```
---@param name string # A [choice](reference.md#choice).
---@param state? table # What the choice's functions are given; an empty table by default.
function run:offer(name, state) end

---(API 2) The choice that is being asked, which is the newest that has not lapsed.
---@return Question?
function run:choice() end

---(API 2) Answers the choice that is being asked.
---@param number integer # Of an option, from 1.
---@return boolean # False if it has no such option.
function run:choose(number) end

---(API 2) Makes new dice that depend on the seed and a name alone. Each call starts them afresh,
---so keep them in state to go on rolling.
---
---```lua
---local run = Scenario("@").run
---assert(run:stream("weather"):fraction() == run:stream("weather"):fraction())
---```
---@param name string # Dice with different names are independent.
---@return Random
function run:stream(name) end

---(API 2) The definition of the [campaign](campaigns.md) that this is a run of.
---
---```lua
---assert(Scenario("@").run:campaign().id == "dawn")
---```
---@return CampaignDefinition # Read-only.
function run:campaign() end

---(API 2) What the player has chosen for one of content's [settings](reference.md#setting).
---
---```lua
---local dungeon = require("dungeon")
---dungeon.register.setting("spiders", { name = "Spiders", options = { "on", "off" } })
----- In a test:
---assert(Scenario("@").run:setting("spiders") == "on")
---assert(Scenario("@", {}, { settings = { spiders = "off" } }).run:setting("spiders") == "off")
---```
---@param name string # A setting.
---@return string # One of its options.
function run:setting(name) end

---(API 2) Stops the hero exploring, walking or resting.
function run:interrupt() end

---After this action, the hero goes down the usual way.
---
---```lua
---local scenario = Scenario("@")
---scenario.run:descend()
---assert(scenario.level.depth == 1)
---scenario:play("wait")
---assert(scenario.level.depth == 2)
---```
function run:descend() end

---(API 2) After this action, she goes back from a side level. On any other level it is an error.
function run:ascend() end

---(API 2) The destinations that the ways down from this level should have, the usual way first.
---@return Destination[]
function run:waysDown() end

---(API 2) After this action, she goes to another level.
---
---```lua
---local scenario = Scenario("@", {}, { depth = 4 })
---scenario.run:travel("sunken_garden") -- a side place, so it is at the same depth
---scenario:play("wait")
---assert(scenario.level:place().id == "sunken_garden" and scenario.level.depth == 4)
---```
---@param destination Destination|string # Or the name of a [place](reference.md#place).
function run:travel(destination) end

---Ends the run.
---@param result "won"|"lost" # How it ends.
---@param cause? string # Words for the ending's `{cause}`.
function run:finish(result, cause) end

---The score so far.
---@return integer
function run:score() end

---Where a way leads. It is plain data, and the game fills in what is left out.
---@class Destination
---@field place string # A [place](reference.md#place).
---@field layout? string # By default the place's, or one that suits the depth.
---@field depth? integer # By default the next, or this one for a side place.
---@field key? string # Tells the level from others, and seeds its dice.

---A choice as the player is asked it.
---@class Question
---@field id string # The choice's full name.
---@field prompt string # With its template filled in.
---@field options ChoiceOption[] # At least one.

---One answer to a choice.
---@class ChoiceOption
---@field label string # What the player picks.
---@field description? string # Shown with the label.
---@field sprite? string # Likewise.
---@field item? string # Its kind, if the option is an item.
---@field value any # What the choice's `take` is given.
