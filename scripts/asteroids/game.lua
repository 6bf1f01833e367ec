-- Asteroids, as the shared tools see it.
local Fault = require("lib.Fault")
local Universe = require("asteroids.rules.Universe")
local expect = require("lib.expect")
local field = require("asteroids.rules.field")
local plain = require("lib.plain")

---@class AsteroidsGame: Game
local game = { name = "asteroids", library = require("asteroids.library") }

game.hold = field.STEPS_PER_SECOND

function game.create(facts)
    return Universe(expect.whole(tonumber(facts.seed), "the seed", 0), true)
end

function game.begin(universe)
    return universe:begin()
end

function game.perform(universe, command)
    return universe:step(command)
end

function game.encode(universe)
    return plain.encode(nil, universe)
end

function game.decode(bytes, source)
    local universe, reason = plain.decode(bytes)
    if getmetatable(universe) ~= Universe then
        error(Fault(("%s: %s"):format(source, reason or "not a game of Asteroids")))
    end
    return universe
end

return game
