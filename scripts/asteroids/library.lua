-- Asteroids' content and mods.
local Library = require("lib.Library")
local asteroids = require("asteroids")
local lists = require("lib.lists")
local registrar = require("lib.registrar")

---@return AsteroidsModule
local function publicCopy()
    local copy = registrar.copyOf("asteroids", asteroids, { "SpaceObject" })
    copy.Ship, copy.Saucer = lists.copy(asteroids.Ship), lists.copy(asteroids.Saucer)
    copy.field = registrar.closedCopy("member of field", asteroids.field)
    return copy
end

return Library({
    game = "asteroids",
    registry = require("asteroids.rules.registry"),
    publicCopy = publicCopy,
    rules = { "scripts/asteroids/rules" },
    sealed = { "asteroids.rules.Score", "asteroids.rules.Universe", "asteroids.view.Pen" },
})
