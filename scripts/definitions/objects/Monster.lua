---@meta _

---A [creature](#creature) that a strategy moves. One that is spawned during play starts aware with
---no `lastKnown`, and so knows where the hero is until it has seen her. See
---[senses](reference.md#senses).
---@class Monster: Creature
---@field strategy string # The full name of its [strategy](reference.md#strategy).
---@field random Random # Its own dice, which choose its steps.
---@field spotted? boolean # True once the hero has seen it.
---@field awareness "wandering"|"searching"|"aware" # (API 2) What it knows of her.
---@field lastKnown? Tile # (API 2) Where it last knew her to be.
local monster = {}

---Gives it another strategy, which starts with empty state. A misspelt name is reported, and
---changes nothing.
---@param name string # A strategy.
function monster:setStrategy(name) end

---(API 2) Whether it sees an entity, by the hero's rules: what is lit in its line of sight, and in
---the dark what is very near.
---
---```lua
---local scenario = Scenario("@....s", { s = "slime" })
---assert(scenario:get("s"):sees(scenario.player))
---scenario.player.lamp = "shuttered"
---assert(not scenario:get("s"):sees(scenario.player))
---```
---@param entity Entity # The hero, or any other.
---@return boolean
function monster:sees(entity) end

---Whether the hero's stealth hides her from it.
---@return boolean
function monster:overlooksPlayer() end
