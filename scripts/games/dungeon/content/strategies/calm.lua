local dungeon = require("dungeon")

local Moves, numbers = dungeon.Moves, dungeon.numbers

---Shadows Dot at a polite distance, and fights only when cornered.
---@class CalmMonsterStrategy: Strategy
local CalmMonsterStrategy = class(dungeon.Strategy)

---@param range integer
function CalmMonsterStrategy:selectMove(range)
    if range > numbers.noticeRange then
        return Moves.random
    elseif range > numbers.shadowRange or range == 1 then
        return Moves.towardPlayer
    elseif range == numbers.shadowRange then
        return Moves.keepRange
    end
    return Moves.awayFromPlayer
end

dungeon.register.strategy("calm", CalmMonsterStrategy)
