---@meta dungeon.instinct

---`local instinct = require("dungeon.instinct")`
---
---The two halves of the [`instinct`](reference.md#ai) AI, for an AI of your own to call.
---@class Instinct
local instinct = {}

---Lets a monster that has long followed the hero get bored, and later get over it.
---@param monster Monster # The one whose turn is next.
---@param state table # Its AI's state.
function instinct.think(monster, state) end

---Wakes and enrages a monster that is struck, hurt or shoved, and brings its kin into a fight.
---@param monster Monster # One that took part in the event.
---@param state table # Its AI's state.
---@param event Event # Of any type.
function instinct.notice(monster, state, event) end

return instinct
