-- The dungeon's one registry. Rules find all behaviour here, by name.
local Registry = require("lib.Registry")

return Registry(require("dungeon.rules.kinds"), "dungeon")
