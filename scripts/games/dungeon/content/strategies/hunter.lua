local dungeon = require("dungeon")

---Comes for Dot from any distance.
---@class Hunter: Strategy
local Hunter = class(dungeon.Strategy)

function Hunter:selectMove()
    return dungeon.Moves.towardPlayer
end

dungeon.register.strategy("hunter", Hunter)
