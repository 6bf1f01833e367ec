local dungeon = require("dungeon")

local Moves = dungeon.Moves

---@class NastyMonsterStrategy: Strategy
local NastyMonsterStrategy = class(dungeon.Strategy)

---@param range integer
function NastyMonsterStrategy:selectMove(range)
    return range > dungeon.numbers.noticeRange and Moves.random or Moves.towardPlayer
end

dungeon.register.strategy("nasty", NastyMonsterStrategy)
return NastyMonsterStrategy
