-- All of Asteroids' content, shipped and modded alike.
local Registry = require("engine.mods.Registry")

return Registry({
    object = {
        base = require("games.asteroids.rules.SpaceObject"),
        baseName = "SpaceObject",
        hallmark = "collideWithStranger",
        hookPattern = "^collideWith.",
    },
    invariant = require("engine.mods.invariantKind"),
    sound = require("engine.mods.audioKinds").sound,
}, "asteroids")
