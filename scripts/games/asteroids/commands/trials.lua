-- Trials for Asteroids' content.
local Pen = require("games.asteroids.api.Pen")
local Scenario = require("games.asteroids.rules.Scenario")
local game = require("games.asteroids.game")
local registry = require("games.asteroids.rules.registry")

local CONTROLS = { "drift", "fire", "left fire", "thrust", "right thrust fire", "jump" }
local SECONDS_OF_PLAY = 40

---Steps, and raises whatever would show in a game: an error in drawing, or unstorable state.
---@param scenario AsteroidsScenario
---@param steps integer
---@param controls? string
local function play(scenario, steps, controls)
    scenario:step(steps, controls)
    scenario.universe:draw(Pen(1))
    game.encode(scenario.universe)
end

---@param entry Entry
---@param try Trial
return function(entry, try)
    for _, other in ipairs(registry:all("object")) do
        try(("on top of a '%s'"):format(other.id), function()
            local scenario = Scenario()
            scenario:add(entry.id, { x = 100, y = 100 })
            scenario:add(other.id, { x = 100, y = 100 })
            play(scenario, 1)
            play(scenario, 2)
        end)
    end
    for _, isPlaying in ipairs({ true, false }) do
        try(isPlaying and "in a game" or "in attract mode", function()
            local scenario = Scenario()
            scenario.universe.isPlaying = isPlaying
            scenario:begin()
            if not entry.value.isAlwaysPresent then
                scenario:add(entry.id, { x = 100, y = 100 })
            end
            -- Shipped kinds take part in every other kind's game.
            for round = 1, 2 * (entry.mod.manifest and SECONDS_OF_PLAY or 2) do
                play(scenario, 30, CONTROLS[round % #CONTROLS + 1])
            end
        end)
    end
end
