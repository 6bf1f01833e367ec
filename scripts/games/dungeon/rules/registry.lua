-- The dungeon's one registry. Rules find all behaviour here, by name.
local Registry = require("engine.mods.Registry")

return Registry(require("games.dungeon.rules.kinds"), "dungeon")
