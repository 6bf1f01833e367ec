-- `asteroids.Scenario`, as a mod's tests see it.
local Scenario = require("games.asteroids.rules.Scenario")
local Universe = require("games.asteroids.rules.Universe")
local facade = require("engine.mods.facade")
local manner = require("games.asteroids.api.manner")
local scenarios = require("engine.hunting.scenarios")
local types = require("engine.mods.fieldTypes")

local DATA = types.data

---@param assertion fun(manner: Manner, run: any, steps: string[], events: Event[])
---@return function method
local function asserting(assertion)
    return function(scenario, ...)
        assertion(manner, scenario.universe, { ... }, scenario.events)
        scenario:adopt(scenario.universe)
    end
end

facade.declare(Scenario, {
    fields = { universe = types.object(Universe, "a universe") },
    methods = {
        begin = {},
        add = { DATA, DATA },
        step = { DATA, DATA },
        play = { DATA, DATA },
        count = { DATA },
        assertSound = asserting(scenarios.assertSound),
        assertSurvivesLoading = asserting(scenarios.assertSurvivesLoading),
    },
})

---@param seed? integer|{ recording: string }
---@return AsteroidsScenario
return function(seed)
    scenarios.prepare(manner.game)
    local scenario = Scenario(type(seed) ~= "table" and seed or nil)
    if type(seed) == "table" then
        scenario:adopt(scenarios.startOf(manner.game, seed.recording))
    end
    return facade.show(scenario)
end
