-- The public module: all that Asteroids' content may use. Each mod gets a copy of its own.
local SpaceObject = require("games.asteroids.rules.SpaceObject")
local field = require("games.asteroids.rules.field")
local lists = require("engine.base.lists")
local numbers = require("games.asteroids.rules.numbers")
local registrar = require("engine.mods.registrar")
local registry = require("games.asteroids.rules.registry")

require("games.asteroids.api.objects")

local RANGES =
    { pointsPerExtraShip = { 1, 1000000 }, largestWave = { 1, 1000 }, firstWave = { 1, 1000 } }

---@class AsteroidsModule
---@field numbers AsteroidsNumbers
local asteroids = {
    SpaceObject = SpaceObject,
    ---For `Ship:instance()`: the living ship, or nil.
    Ship = { id = "ship", instance = SpaceObject.instance },
    Saucer = { id = "saucer", instance = SpaceObject.instance },
    field = field,
    lists = lists,
}

asteroids.register, asteroids.replace, asteroids.patch =
    registrar.verbs(registry, { "invariant", "object", "sound" })
asteroids.tune, asteroids.numbers = registrar.tuning(registry, numbers, RANGES)

-- An author's own class learns its name, so that `instance` can be asked of it.
for _, verb in ipairs({ "register", "replace" }) do
    local act = asteroids[verb].object
    asteroids[verb].object = function(name, given)
        act(name, given)
        local entry = registry:resolve("object", name)
        if entry and type(given) == "table" then
            given.id = entry.id
        end
    end
end

return asteroids
