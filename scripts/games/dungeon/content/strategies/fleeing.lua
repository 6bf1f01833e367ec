local dungeon = require("dungeon")

local Moves = dungeon.Moves

local STUMBLE_CHANCE = 0.25

---Runs from Dot, but not so well that she can never catch it.
---@class Fleeing: Strategy
local Fleeing = class(dungeon.Strategy)

---@param monster Monster
---@param random Random
function Fleeing:decide(monster, _, random)
    if monster:rangeTo(monster.run.player) > dungeon.numbers.noticeRange then
        return Moves.stay
    end
    return random:chance(STUMBLE_CHANCE) and Moves.stay or Moves.awayFromPlayer
end

dungeon.register.strategy("fleeing", Fleeing)
