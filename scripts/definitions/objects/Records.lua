---@meta _

---Small parts of the state, with no methods. Like the objects above, these take fields of your own.
---The `state` of a strategy, an AI or a lasting trait is a record with no other fields.

---A creature's own numbers, before bonuses.
---@class CharacterSheet
---@field health integer # Setting it tells nobody, so to do damage use [`hurt`](#creaturehurt).
---@field maxHealth integer # At least 1.
---@field strength integer # A blow's force is from half of this to all of it.
---@field speed integer # Against the other fighter's, it decides whether a blow lands.
---@field armour integer # It stops up to this much of a blow.
---@field [string] any

---The items of one kind in the hero's inventory.
---@class Stack
---@field kind string # The item's full name.
---@field count integer # How many she has.
---@field worn? boolean # True while she has it on.
---@field points? integer # What is left of the top one's `durability`.
---@field enchantment? integer # (API 2) How far it is enchanted.
---@field [string] any

---A [status](reference.md#status) on one creature.
---@class StatusState
---@field turns integer # It counts down after each of the creature's turns.
---@field [string] any

---A [quest](reference.md#quest) that has been started.
---@class QuestState
---@field isDone? boolean # True once it is over, either way.
---@field isFailed? boolean # True if it ended badly.
---@field [string] any

---What the `plan` of a [command](reference.md#command) keeps from one step to the next.
---@class PlanMemory
---@field steps integer # The commands so far.
---@field [string] any
