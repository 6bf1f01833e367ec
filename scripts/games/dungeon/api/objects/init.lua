-- All that content can reach on the dungeon's objects. docs/api.md lists the same names.
require("games.dungeon.api.objects.run")
require("games.dungeon.api.objects.level")
require("games.dungeon.api.objects.entities")
require("games.dungeon.api.objects.records")
