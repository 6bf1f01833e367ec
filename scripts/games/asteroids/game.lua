-- Asteroids, as the shared tools see it.
local Fault = require("engine.base.Fault")
local Universe = require("games.asteroids.rules.Universe")
local expect = require("engine.base.expect")
local field = require("games.asteroids.rules.field")
local plain = require("engine.state.plain")

---@class AsteroidsGame: Game
local game = { name = "asteroids", library = require("games.asteroids.api.library") }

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

function game.capture(universe)
    return plain.capture(nil, universe)
end

function game.encode(universe)
    return plain.encode(nil, universe)
end

function game.decode(bytes, source)
    local universe, reason = plain.decode(bytes)
    if getmetatable(universe) ~= Universe then
        error(Fault(("%s: %s"):format(source, universe and "not a game of Asteroids" or reason)))
    end
    return universe
end

return game
