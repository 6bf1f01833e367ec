-- `hunt` and `shrink`, as a tester uses them.
local lu = require("luaunit")
local shell = require("shell")
local storage = require("engine.storage")

local HUNT = "hunt --jobs 1 --seed 1 "

local function read(name)
    return shell.read(shell.folder .. "/" .. name)
end

local function listing(folder)
    local names = storage.list(shell.folder .. "/" .. folder) or {}
    table.sort(names)
    return names
end

---Its tests must fail with those words, and pass once the script has been edited.
local function assertTestsNeedTheFix(words, script, old, new)
    local status, output = shell.run("test bog")
    lu.assertEquals(status, 1)
    lu.assertStrContains(output, words)
    shell.edit(script, old, new)
    shell.succeed("test bog")
end

local function listener(event, body)
    local form = 'dungeon.register.listener("%s", { event = "%s", handle = function(event, run)\n'
    return form:format(event, event) .. body .. "\nend })\n"
end

TestHunt = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestHunt.testASeededHuntOfTheShippedGamesFindsNothing()
    local dungeon = shell.succeed(HUNT .. "--trials 100 --out found")
    lu.assertStrMatches(dungeon, "seed 1: 100 trials and %d+ commands in %d+ s, 0 faults\n.*")
    lu.assertStrContains(read("found/never-ran.txt"), "scripts/games/dungeon/content/")
    lu.assertStrContains(
        shell.succeed(HUNT .. "--trials 25 --game asteroids --out found"),
        "0 faults"
    )
end

function TestHunt.testEachFaultIsReportedOnceWithATestAndTheLinesThatNeverRan()
    shell.mod("bog", "bog", {
        ["bog.lua"] = listener("shoved", 'run:say(event.entity.mood .. "!")')
            .. listener("healed", "if run.turn < 0 then\nrun:say('How?')\nend"),
    })
    local status, output, errors = shell.run(HUNT .. "--trials 30 --mod bog --out bog/tests")
    lu.assertEquals(status, 1)
    lu.assertStrMatches(
        errors,
        "bog/bog.lua:2: [^\n]*mood[^\n]*\n.*test_bog.lua: 1 command,[^\n]*\n"
    )
    lu.assertStrContains(output, "1 fault\n")
    lu.assertStrMatches(output, ".*never did:\n  bog/bog.lua: [%d-]*6\n")
    errors = select(3, shell.run(HUNT .. "--trials 30 --first --mod bog --out bog/tests"))
    lu.assertStrContains(errors, "bog/tests/test_bog.lua is a test for this already")
    lu.assertEquals(listing("bog/tests"), { "test_bog.lua" })
    lu.assertTrue(select(2, read("bog/tests/test_bog.lua"):gsub("\n", "")) <= 12)
    assertTestsNeedTheFix("field 'mood'", "bog/bog.lua", "event.entity.mood", '"Oof"')
end

function TestHunt.testAModsInvariantIsHeldAndItsWordsStayText()
    local words = [["]\93 \"\n os.exit(3) --\r error() \27[2J\255"]]
    shell.mod("bog", "bog", {
        ["bog.lua"] = listener("shoved", "run.player.mud = -1") .. (
            'dungeon.register.invariant("clean", { check = function(run)\n'
            .. "assert((run.player.mud or 0) >= 0, %s) end })"
        ):format(words),
    })
    local status, _, errors = shell.run(HUNT .. "--first --mod bog --out bog/tests")
    lu.assertEquals(status, 1)
    lu.assertNotStrContains(errors .. read("bog/tests/test_clean.lua"), "\27")
    assertTestsNeedTheFix("the invariant 'bog:clean' is broken", "bog/bog.lua", "-1", "1")
end

function TestHunt.testStateInAFilesLocalIsFoundByLoading()
    shell.mod("bog", "bog", {
        ["bog.lua"] = "local turns = 0\n"
            .. listener("turnEnded", "turns = turns + 1\nrun.player.age = turns"),
    })
    local _, _, errors = shell.run(HUNT .. "--first --mod bog --out bog/tests")
    lu.assertStrContains(errors, "such as `turns` in bog/bog.lua")
    assertTestsNeedTheFix("once saved and loaded", "bog/bog.lua", "age = turns", "age = run.turn")
end

function TestHunt.testATurnThatNeverEndsIsFound()
    shell.mod("bog", "bog", { ["bog.lua"] = listener("turnEnded", "while true do end") })
    local status, _, errors = shell.run(HUNT .. "--first --mod bog --out found")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "bog/bog.lua:2: still running after 1.5 seconds")
    lu.assertStrContains(read("found/test_bog.lua"), 'scenario:assertSound("wait")')
end

function TestHunt.testAnAsteroidsModIsHuntedInItsOwnGame()
    shell.copy("scripts/examples/homing_mine", "bog")
    shell.edit("bog/mine.lua", "source = self,", "source = self.twin.source,")
    os.remove(shell.folder .. "/bog/tests/test_mine.lua")
    lu.assertEquals(shell.run(HUNT .. "--first --mod bog --out bog/tests"), 1)
    assertTestsNeedTheFix("field 'twin'", "bog/mine.lua", ".twin.source", "")
end

function TestHunt.testASeedDecidesAHuntAndJobsShareItsTrials()
    shell.copy("scripts/examples/thief", "bog")
    local function commands(arguments)
        local output = shell.succeed("hunt --trials 6 --jobs 2 --mod bog --out found " .. arguments)
        return assert(output:match(" 6 trials and (%d+) commands"))
    end
    lu.assertEquals(commands("--seed 4"), commands("--seed 4"))
    lu.assertNotEquals(commands("--seed 5"), commands("--seed 4"))
end

function TestHunt.testCtrlCEndsItWithWhatItHas()
    shell.copy("scripts/examples/thief", "bog")
    local launcher = "timeout --preserve-status -s INT 2"
    local status, output = shell.run(HUNT .. "--seconds 600 --mod bog --out found", nil, launcher)
    lu.assertEquals(status, 130)
    lu.assertStrMatches(output, "seed 1: %d+ trials? .*; interrupted\n%d+ of %d+ lines ran.*")
end

function TestHunt.testWrongUsageAndAModThatDoesNotLoadAreRefused()
    shell.mod("bog", "bog", { ["bog.lua"] = "if then" })
    lu.assertEquals({ shell.run("hunt"), (shell.run("shrink a.recording")) }, { 2, 2 })
    local status, output, errors = shell.run(HUNT .. "--mod bog --out found")
    lu.assertEquals({ status, output }, { 1, "" })
    lu.assertStrContains(errors, "bog/bog.lua:1:")
end

TestShrink = { setUp = shell.setUp, tearDown = shell.tearDown }

local RECORDING = "home/undercroft/runs/run-0001.recording"
local SHRINK = ("shrink %s --mod bog --test bog/tests/test_bog.lua"):format(RECORDING)

local function play(source, ...)
    shell.mod("bog", "bog", { ["bog.lua"] = source })
    shell.run("--text --seed 1 --mod bog", table.concat({ ... }, "\n") .. "\n")
end

function TestShrink.testARunBecomesAPictureAndOneCommand()
    local body = 'if event.command == "wait" and run.player:carries("dart") then error("ow") end'
    local gift = listener("arrived", 'run.player:receive("dart") run.player:receive("tonic")')
    play(listener("turnEnded", body) .. gift, "explore", "explore", "lamp low", "explore", "wait")
    lu.assertStrContains(shell.succeed(SHRINK), "with 1 command.")
    lu.assertStrContains(
        read("bog/tests/test_bog.lua"),
        '    local scenario = Scenario("@")\n    scenario.player:receive("dart")\n'
            .. '    scenario:assertSound("wait")\nend\n'
    )
    lu.assertStrContains(select(3, shell.run(SHRINK)), "is there already")
    assertTestsNeedTheFix("bog/bog.lua:2: ow", "bog/bog.lua", 'error("ow")', "")
end

function TestShrink.testWhatNoPictureCanHoldStartsFromARecording()
    local body = "for _, tile in ipairs(run.level:floor()) do\n"
        .. 'if tile.x > 20 and event.command == "wait" then error("ow") end end'
    play(listener("turnEnded", body), "explore", "explore", "wait")
    lu.assertStrContains(shell.succeed(SHRINK), "A picture cannot hold this state")
    lu.assertEquals(listing("bog/tests"), { "test_bog.lua", "test_bog.recording" })
    assertTestsNeedTheFix("0 passed, 2 failed", "bog/bog.lua", 'error("ow")', "")
end

function TestShrink.testAFirstLevelThatCannotBeMadeNeedsNoCommand()
    play('dungeon.register.furnisher("f", { order = 1, furnish = function() error("ow") end })')
    lu.assertStrContains(shell.succeed(SHRINK), "with 0 commands.")
    assertTestsNeedTheFix("bog/bog.lua:1: ow", "bog/bog.lua", 'error("ow")', "")
end

function TestShrink.testItSaysWhenNothingFailsOrAModIsMissing()
    play("", "wait")
    local status, _, errors = shell.run(SHRINK)
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "nothing fails in it")
    errors = select(3, shell.run(("shrink %s --test test_bog.lua"):format(RECORDING)))
    lu.assertStrContains(errors, "played with the mod 'bog'")
    shell.mod("bog", "bog", { ["bog.lua"] = "local _" })
    lu.assertStrContains(select(3, shell.run(SHRINK)), "They have changed since")
    lu.assertEquals(listing("bog/tests"), {})
end

function TestShrink.testItWritesNoTestThatWouldLoadAsContent()
    play(listener("turnEnded", 'error("ow")'), "wait")
    local status, _, errors = shell.run(("shrink %s --mod bog --test bog/ow.lua"):format(RECORDING))
    lu.assertEquals(status, 2)
    lu.assertStrContains(errors, "put it in bog/tests")
    lu.assertEquals(listing("bog"), { "bog.lua", "mod.lua" })
end

function TestShrink.testANumberThatMakesNoSenseIsBlamedOnTheLineThatSetIt()
    for _, slip in ipairs({ "run.player.gold = -2", "run.player.sheet.speed = 0.5" }) do
        os.execute("rm -rf " .. shell.quote(shell.folder) .. "/*")
        play(listener("turnEnded", slip), "wait")
        lu.assertStrMatches(shell.succeed(SHRINK), "bog/bog.lua:2: Dot's %a+ must be a whole.*")
    end
end
