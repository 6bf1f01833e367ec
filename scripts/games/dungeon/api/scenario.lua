-- `dungeon.Scenario`, as a mod's tests see it.
local Dungeon = require("games.dungeon.rules.Dungeon")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local Player = require("games.dungeon.rules.Player")
local Repertory = require("games.dungeon.rules.Repertory")
local Scenario = require("games.dungeon.rules.run.Scenario")
local events = require("games.dungeon.rules.run.events")
local facade = require("engine.mods.facade")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local manner = require("games.dungeon.api.manner")
local migrateMods = require("games.dungeon.api.modMigrations")
local scenarios = require("engine.hunting.scenarios")
local scope = require("engine.mods.scope")
local types = require("engine.mods.fieldTypes")

local DATA = types.data
local RUN, LEVEL = types.object(GameRunner, "a run"), types.object(Dungeon, "a level")

---@param assertion fun(manner: Manner, run: any, steps: string[], events: Event[])
---@return function method
local function asserting(assertion)
    return function(scenario, ...)
        assertion(manner, scenario.run, { ... }, scenario.events)
        scenario.level = scenario.run.level
    end
end

facade.declare(Scenario, {
    fields = { run = RUN, level = LEVEL, player = types.object(Player, "the player") },
    methods = {
        play = Scenario.play,
        get = { DATA },
        connect = Scenario.connect,
        put = Scenario.put,
        assertSound = asserting(scenarios.assertSound),
        assertSurvivesLoading = asserting(scenarios.assertSurvivesLoading),
        said = {},
        eventsOf = function(scenario, type)
            return lists.map(scenario:eventsOf(type), events.shown)
        end,
        picture = {},
        assertPicture = { DATA },
        roll = function(scenario, ...)
            scenario:roll(...)
        end,
        rollFor = function(scenario, owner, ...)
            local subject = facade.subjectOf(owner)
            assert(subject and subject.random, "rollFor needs a monster, the level or the run")
            scenario:rollFor(subject, ...)
        end,
    },
})

---@param options ScenarioOptions
---@return ScenarioOptions options by default, with the campaign of the mod that is being tested
local function withCampaign(options)
    local mod, copy = scope.current.mod, lists.copy(options)
    copy.campaign = copy.campaign or mod and Repertory.homesOf(mod)[1].id
    return copy
end

---@param picture string|ScenarioOptions
---@param legend? table<string, string|table>
---@param options? integer|ScenarioOptions
---@return Scenario
return function(picture, legend, options)
    scenarios.prepare(manner.game)
    local recording = type(picture) == "table" and picture.recording
    if type(picture) == "table" then
        picture = withCampaign(picture)
    else
        options = withCampaign(type(options) == "table" and options or { seed = options })
    end
    local scenario = recording
            and Scenario.around(scenarios.startOf(manner.game, recording), legend)
        or Scenario(picture, legend, options)
    migrateMods(scenario.run, library.mods)
    return facade.show(scenario)
end
