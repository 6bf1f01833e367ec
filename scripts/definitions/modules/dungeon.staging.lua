---@meta dungeon.staging

---@alias Cue fun(speaker: Entity, player: Player): any
---@alias Wording string|fun(speaker: Entity, player: Player): string

---`local staging = require("dungeon.staging")`
---
---Characters: where they stand, what they say and the quests that they give.
---@class Staging
local staging = {}

---Finds a tile for a character. It blocks nothing, needs no key, is over 3 steps from the entrance,
---and is in no path or vault.
---@param level Dungeon # The level that is being furnished.
---@param random Random # The dice to roll.
---@param isFar boolean # True for the far half of the level; false for within 22 steps.
---@return Tile?
function staging.place(level, random, isFar) end

---Says something as speech, after the speaker's name.
---@param speaker Entity # Who says it.
---@param words string # A [template](mods.md#words).
function staging.speak(speaker, words) end

---(API 2) Registers what a thing says when the hero walks into it, and what she may answer.
---
---A conversation opens with the first [scene](#scene) that has no `id` and whose `when` holds. Its
---[answers](#answer) wait as a [choice](reference.md#choice), which lapses when she walks away or
---that `when` stops holding. Every function is given `(speaker, player)`. Words are a
---[template](mods.md#words), or a function that returns one. Only `act` may change anything.
---
---```lua
---local attracts = staging.conversation("ferryman", {
---    { when = function(ferryman) return ferryman.isPaid end, says = "Mind the step." },
---    { beckons = true, says = "Five gold.", answers = {
---        { label = "Pay", reply = "Obliged.",
---          when = function(_, player) return player.gold >= 5 end,
---          act = function(ferryman, player)
---              player.gold, ferryman.isPaid = player.gold - 5, true
---          end },
---        { label = "What for?", leadsTo = "why" },
---    } },
---    { id = "why", says = "I am saving up for a river." },
---})
---dungeon.register.thing("ferryman", {
---    name = "Ferryman", sprite = "pedlar", obstacle = "solid", attracts = attracts,
---})
---
----- In a test:
---local scenario = Scenario("F@", { F = "ferryman" })
---scenario.player.gold = 7
---scenario:play("west", "choose 2", "west", "choose 1", "west")
---assert(scenario.player.gold == 2)
---assert(scenario:said():find("for a river.*Obliged.*Mind the step"))
---```
---@param kind string # The thing that speaks.
---@param scenes Scene[] # In the order that they are tried.
---@param name? string # Of the interaction and the choice that it makes; `talk_to_KIND` by default.
---@return fun(speaker: Entity): boolean # The thing's `attracts`.
function staging.conversation(kind, scenes, name) end

---Registers the talk of a character who gives a quest, and takes it in.
---@param kind string # The thing that speaks.
---@param quest string # The [quest](reference.md#quest) that it gives.
---@param lines QuestLines # What it says.
---@param isReady fun(player: Player): any # Whether she has done it, which ends the quest.
---@return fun(giver: Entity, player: Player): boolean # The thing's `attracts`.
function staging.questGiver(kind, quest, lines, isReady) end

---Give this as a quest's `notice`, and the quest fails when the hero goes down.
---@param run GameRunner # The run.
---@param state QuestState # The quest's state.
---@param event Event # Of any type.
function staging.abandonOnLeaving(run, state, event) end

---One turn of a [conversation](#stagingconversation). It has `says` or `tells`.
---@class Scene
---@field says? Wording # Speech.
---@field tells? Wording # Narration.
---@field when? Cue # Whether it applies.
---@field act? Cue # Called once its words are said.
---@field answers? Answer[] # What she may answer.
---@field beckons? boolean # If true, exploring goes to hear it once.
---@field id? string # With one, only an answer leads to it.

---What the hero may say in a [scene](#scene).
---@class Answer
---@field label Wording # What the player picks.
---@field description? Wording # Shown with the label.
---@field sprite? string # Likewise.
---@field when? Cue # Unless it holds, the answer is not offered.
---@field reply? Wording # What the speaker says to it.
---@field act? Cue # Called after the reply.
---@field leadsTo? string # The next scene's `id`.

---What a [quest giver](#stagingquestgiver) says. Each is a [template](mods.md#words).
---@class QuestLines
---@field asking string # As the quest starts.
---@field waiting string # While it is under way.
---@field thanking string # As it ends.
---@field after string # From then on.

return staging
