local Moves = require("dungeon.rules.Moves")
local dungeon = require("dungeon")
local registrar = require("lib.registrar")

---The `dungeon` module for one sandbox.
---@return DungeonModule
return function()
    local copy = registrar.copyOf("dungeon", dungeon, { "Connection", "Strategy" })
    copy.placement = registrar.closedCopy("placement function", dungeon.placement)
    copy.Moves = Moves.public()
    return copy
end
