local dungeon = require("dungeon")

local Moves = dungeon.Moves

-- A strategy chooses a monster's move each turn. Save this file while playing to see a change.
local Wary = class(dungeon.Strategy)

---@param range integer Manhattan distance to the princess
function Wary:selectMove(range)
    if range > 6 then
        return Moves.random
    end
    return range < 3 and Moves.awayFromPlayer or Moves.keepRange
end

dungeon.register.strategy("wary", Wary)
