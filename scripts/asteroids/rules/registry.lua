-- All of Asteroids' content, shipped and modded alike.
local Registry = require("lib.Registry")

return Registry({
    object = { base = require("asteroids.rules.SpaceObject") },
    sound = require("lib.soundKind"),
}, "asteroids")
