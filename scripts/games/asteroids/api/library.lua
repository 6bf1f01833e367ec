-- Asteroids' content and mods.
local Library = require("engine.mods.Library")
local asteroids = require("games.asteroids.api")
local classes = require("engine.mods.classes")
local lists = require("engine.base.lists")
local registrar = require("engine.mods.registrar")

---@param mod Mod
---@return AsteroidsModule
local function publicCopy(mod)
    local copy = registrar.copyOf("asteroids", asteroids)
    copy.SpaceObject = classes.baseFor({ base = asteroids.SpaceObject }, mod)
    copy.Ship, copy.Saucer = lists.copy(asteroids.Ship), lists.copy(asteroids.Saucer)
    copy.field = registrar.closedCopy("member of field", asteroids.field)
    return copy
end

return Library({
    game = "asteroids",
    registry = require("games.asteroids.rules.registry"),
    publicCopy = publicCopy,
})
