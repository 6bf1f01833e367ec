local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")

local Moves, numbers = dungeon.Moves, dungeon.numbers

dungeon.register.ai("instinct", { think = instinct.think, notice = instinct.notice })

---Wants to be anywhere else.
---@class Bored: Strategy
local Bored = class(dungeon.Strategy)

---@param range integer
function Bored:selectMove(range)
    return range > numbers.noticeRange and Moves.random or Moves.awayFromPlayer
end

dungeon.register.strategy("bored", Bored)
