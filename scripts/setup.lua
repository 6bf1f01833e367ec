-- What every script takes for granted: the globals, and which game is meant where none is named.
require("engine.host.globals")
require("engine.mods.games").default = "dungeon"
