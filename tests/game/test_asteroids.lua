local RecordedRun = require("engine.recording.RecordedRun")
local Recorder = require("engine.recording.Recorder")
local game = require("games.asteroids.game")
local lu = require("luaunit")
local numbers = require("games.asteroids.rules.numbers")
local random = require("engine.random")
local shell = require("shell")

TestAsteroidsProgram = { setUp = shell.setUp, tearDown = shell.tearDown }

local FLY = "asteroids --seed 1 --headless --data-dir a "
local RUN = "a/asteroids/run-0001.recording"

local function mod(source)
    shell.mod("m", "m", {})
    shell.write(
        shell.folder .. "/m/mod.lua",
        'return { id = "m", version = "1", api = 1, game = "asteroids" }'
    )
    shell.write(shell.folder .. "/m/m.lua", 'local asteroids = require("asteroids") ' .. source)
end

local function kilobytesInUse()
    collectgarbage()
    collectgarbage()
    return collectgarbage("count")
end

local function randomControls(dice)
    local words = { dice:pick({ "left", "right", "drift" }) }
    words[#words + 1] = dice:chance(0.3) and "thrust" or nil
    words[#words + 1] = dice:chance(0.7) and "fire" or nil
    words[#words + 1] = dice:chance(0.02) and "jump" or nil
    return table.concat(words, " ")
end

function TestAsteroidsProgram.testAnHourOfRandomPlayKeepsItsMemoryAndVerifies()
    local ships, recorder = numbers.ships, assert(Recorder.open(shell.folder .. "/hour", true))
    numbers.ships = 1000
    local recorded = RecordedRun(game, RecordedRun.begin(game, { seed = 9 }, recorder), recorder, 0)
    numbers.ships = ships
    local dice, early, most = random.stream(9, "pilot"), nil, 0
    for minute = 1, 60 do
        while recorded.count < minute * 3600 do
            lu.assertNil(select(2, recorded:perform(randomControls(dice), dice:between(1, 40))))
        end
        early = minute == 5 and kilobytesInUse() or early
        most = minute > 5 and math.max(most, kilobytesInUse()) or most
    end
    recorder:close()
    lu.assertTrue(recorded.run.isPlaying and recorded.run.score.wave > 10)
    lu.assertTrue(most - early < 100, ("%.0f KB, then %.0f"):format(early, most))

    mod('asteroids.tune("ships", 1000)')
    local status, output = shell.run("replay --verify hour --mod m")
    lu.assertEquals({ status, output:match("verified (%d+)") }, { 0, tostring(recorded.count) })
end

function TestAsteroidsProgram.testAGameInTheWindowIsRecordedAndAModShowsWhereItChanges()
    shell.write(shell.folder .. "/keys", "1 key Space down\n70 key Pad Left down\n")
    lu.assertEquals({ shell.run(FLY .. "--frames 200 --input keys") }, { 0, "", "" })
    lu.assertStrContains(select(2, shell.run("replay --verify " .. RUN)), "verified 200 turns")
    lu.assertEquals(
        { shell.run("replay --headless --turn 100 --screenshot s.png " .. RUN) },
        { 0, "", "" }
    )
    mod('asteroids.tune("turnRate", 90)')
    local status, _, errors = shell.run("replay --verify --mod m " .. RUN)
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "turn 129 (or one since 70) differs")
    lu.assertStrContains(errors, "\n  objects.")
end

function TestAsteroidsProgram.testAScriptErrorIsPlacedRecordedAndFoundByCheck()
    mod('asteroids.patch.object("asteroid", { update = function(self) assert(self.age < 75) end })')
    local status, _, errors = shell.run(FLY .. "--frames 100 --mod m")
    lu.assertEquals(status, 1)
    lu.assertStrMatches(
        errors,
        "m/m.lua:1: assertion failed!\n.* a/asteroids/run%-0001%-error%-%d+%.recording\n"
    )
    lu.assertStrContains(
        select(3, shell.run("replay --verify --mod m " .. RUN)),
        "fails at turn 75"
    )
    lu.assertStrContains(select(3, shell.run("check m")), "m/m.lua:1: assertion failed!")
end

function TestAsteroidsProgram.testCheckNamesAuthorsSlips()
    local KIND = "local K = class(asteroids.SpaceObject) %s asteroids.register.object('k', K)"
    local cases = {
        [KIND:format("function K:onDeth() end")] = "did you mean 'onDeath'?",
        [KIND:format("K.radius = -1")] = "object 'm:k': 'radius' must be a number",
        [KIND:format("function K:draw(pen) pen:lines({ 1 }) end")] = "two or more points",
        [KIND:format("function K:init() self.universe:add('shp') end")] = "did you mean 'ship'?",
        [KIND:format("function K:init() self.onHit = print end")] = "must be plain data",
        ["asteroids.tune('shipz', 1)"] = "did you mean 'ships'?",
        ["io.open('x')"] = "unknown global 'io'",
    }
    local sources = {}
    for source in pairs(cases) do
        local name = ("'k%d'"):format(#sources)
        table.insert(sources, source:find("radius") and source or (source:gsub("'k'", name)))
    end
    mod("")
    for index, source in ipairs(sources) do
        shell.write(
            ("%s/m/%d.lua"):format(shell.folder, index),
            'local asteroids = require("asteroids") ' .. source
        )
    end
    local status, _, errors = shell.run("check m --seeds 1")
    lu.assertEquals(status, 1)
    for _, mention in pairs(cases) do
        lu.assertStrContains(errors, mention)
    end
end

function TestAsteroidsProgram.testTheTitleScreenLeadsThereAndBack()
    local keys = "1 key Right down\n3 key Return down\n10 key Return down\n"
        .. "40 key Escape down\n41 key Down down\n42 key Return down\n43 key Down down\n"
        .. "44 key Return down\n50 key Return down\n"
    shell.write(shell.folder .. "/keys", keys)
    lu.assertEquals({ shell.run("--headless --data-dir a --input keys") }, { 0, "", "" })
    lu.assertStrContains(select(2, shell.run("replay --verify " .. RUN)), "verified 30 turns")
    lu.assertStrContains(shell.read(shell.folder .. "/a/runs/run-0001.recording"), "game dungeon")
end

function TestAsteroidsProgram.testANewModPassesItsTestsAndEachGameLoadsOnlyItsOwn()
    lu.assertEquals(shell.run("new-mod mines --game asteroids"), 0)
    lu.assertStrContains(select(2, shell.run("test mines")), "2 passed, 0 failed")
    local status, _, errors = shell.run("--text --seed 1 --mod mines")
    lu.assertEquals(
        { status, errors },
        { 0, "mines: not loaded here, since its `game` is asteroids\n" }
    )
end

function TestAsteroidsProgram.testWithNoDisplayItSaysSo()
    local status, _, errors = shell.run("asteroids")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "no display was found")
end

-- It runs in a process of its own, because reloading replaces the modules that tests hold.
local RELOAD = [[
local lu = require("luaunit")
local Reloader = require("engine.host.Reloader")
function testReload()
    local options, app = { seed = 1, dataDir = "a", mods = { "m" } }, nil
    local globals, window = require("engine.host.globals"), require("engine.window")
    window.openHeadless(400, 300)
    globals.WIDTH, globals.HEIGHT, globals.DeltaTime = 400, 300, 1 / 60
    Reloader.forget()
    local reloader = Reloader("asteroids", options)
    local function adopt()
        app = require("games.asteroids.view.App")(options, reloader, app)
    end
    local function edit(source)
        io.open("m/m.lua", "w"):write(source):close()
        local faults = reloader:reload(adopt)
        app:keyChanged("Left", true)
        window.beginFrame(true)
        app:draw()
        return faults, app.play.recorded.run.turn, app.play.recorded.run:first("ship").spin
    end
    adopt()
    lu.assertEquals({ edit('require("asteroids").tune("turnRate", 10)') }, { nil, 1, 10 })
    lu.assertEquals({ edit('require("asteroids").tune("turnRate", 20)') }, { nil, 2, 20 })
    local faults, turn, spin = edit("oops(")
    lu.assertEquals({ #faults, turn, spin }, { 1, 3, 20 })
end
]]

function TestAsteroidsProgram.testAnEditTakesEffectOnTheSameStepAndABadOneChangesNothing()
    mod("")
    shell.write(shell.folder .. "/test_reload.lua", RELOAD)
    local status, output = shell.run("test test_reload.lua")
    lu.assertEquals(status, 0, output)
end
