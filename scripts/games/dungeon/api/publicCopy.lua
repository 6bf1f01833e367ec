local Moves = require("games.dungeon.rules.Moves")
local classes = require("engine.mods.classes")
local dungeon = require("games.dungeon.api")
local kinds = require("games.dungeon.rules.kinds")
local registrar = require("engine.mods.registrar")

---The `dungeon` module for one sandbox.
---@param mod? Mod
---@return DungeonModule
return function(mod)
    local copy = registrar.copyOf("dungeon", dungeon)
    copy.Connection = classes.baseFor(kinds.connection, mod)
    copy.Strategy = classes.baseFor(kinds.strategy, mod)
    copy.placement = registrar.closedCopy("placement function", dungeon.placement)
    copy.Moves = Moves.public()
    return copy
end
