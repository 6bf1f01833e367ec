-- Nothing that is typed or that a mod says may spoil a run, and a message names the real cause.
local lu = require("luaunit")
local shell = require("shell")

TestSpoiling = { setUp = shell.setUp, tearDown = shell.tearDown }

local RUN = "a/runs/run-0001"
local PLAY = "--text --data-dir a "

local function command(fields)
    local source = 'dungeon.register.command("zap", { help = "zap", %s })'
    shell.mod("m", "m", { ["m.lua"] = source:format(fields) })
end

function TestSpoiling.testALineThatIsNotTextIsIgnored()
    local typed = "\0wait\nwait\nuse tonic\27[D\nuse caf\233\n\0wait\nwait\nstatus\n"
    local output, errors = shell.succeed(PLAY .. "--seed 1", typed)
    lu.assertStrContains(output, "turn=2 ")
    lu.assertEquals(select(2, errors:gsub("that line was ignored", "")), 4)
    shell.succeed("replay --verify " .. RUN .. ".recording")
end

function TestSpoiling.testARunThatTheFirstReleaseSpoiledWithAnArrowKeyOpens()
    shell.copy("tests/fixtures/arrow-key", "a")
    shell.succeed("replay --verify " .. RUN .. ".recording")
    lu.assertStrContains(shell.succeed(PLAY, "status\n"), "turn=2 ")
end

function TestSpoiling.testAPlanCannotWriteALineOfItsOwnInTheRecording()
    local proposals = { '"use x\\27"', '"!state 00"', '""', '"use " .. ("x"):rep(2000)' }
    for _, proposal in ipairs(proposals) do
        command("plan = function() return " .. proposal .. " end")
        local status, _, errors = shell.run(PLAY .. "--seed 1 --mod m", "zap\nwait\n")
        lu.assertEquals(
            { status, errors:match("cannot be a command") },
            { 1, "cannot be a command" }
        )
    end
    local recordings = shell.succeed("replay --verify --mod m a/runs/*.recording")
    lu.assertStrContains(recordings, "4 of 4 recordings verified")
end

function TestSpoiling.testAModsTextStaysTextEverywhere()
    command([[perform = function(run)
        local odd = "A\27[2J\u{9B}\0\r\255é"
        run:say(odd) print(odd) run.player.name = odd run:finish("lost", odd .. "\n1 2")
    end]])
    shell.edit("m/m.lua", 'help = "zap"', 'help = "\\27]0;title\\7"')
    local output, errors = shell.succeed(PLAY .. "--seed 1 --mod m", "help\nzap\nlook\nscores\n")
    local scores = shell.read(shell.folder .. "/a/dungeon-scores.txt")
    for _, text in ipairs({ output, errors, scores, (shell.succeed("list --mod m")) }) do
        lu.assertNil(text:find("[\0-\8\11-\31]") or text:find("\u{9B}"))
        lu.assertNotNil(utf8.len(text))
        lu.assertStrContains(text, "\u{FFFD}")
    end
    lu.assertStrContains(errors, "é")
end

function TestSpoiling.testDamageAfterTheSaveIsBlamedOnTheRecording()
    shell.succeed(PLAY .. "--seed 1")
    shell.copy(("%s/%s.save"):format(shell.folder, RUN), "first.save")
    shell.succeed(PLAY, "wait\nwait\nwait\n")
    local recording = shell.read(("%s/%s.recording"):format(shell.folder, RUN))
    local function resumeAfter(pattern, replacement)
        shell.copy(shell.folder .. "/first.save", RUN .. ".save")
        shell.write(
            ("%s/%s.recording"):format(shell.folder, RUN),
            (recording:gsub(pattern, replacement))
        )
        return shell.run(PLAY)
    end
    local _, _, errors = resumeAfter("(\n2 %x+) wait", "%1 wai")
    lu.assertStrContains(
        errors,
        RUN .. ".recording:13: this line is damaged (unknown command 'wai'"
    )
    local _, output = resumeAfter("\n2 %x+", "\n2 0123456789abcdef")
    lu.assertStrContains(output, "Line 13 of run-0001.recording is damaged")
end

function TestSpoiling.testALevelThatIsTooLargeIsRefusedForItsSize()
    local patch = [[for _, name in ipairs({ "halls", "storerooms", "caves", "warren", "suites" }) do
        dungeon.patch.layout(name, { size = function() return 2048, 2048 end }) end]]
    shell.mod("m", "m", { ["m.lua"] = patch })
    local status, _, errors = shell.run(PLAY .. "--seed 1 --mod m")
    lu.assertEquals(status, 1)
    lu.assertStrMatches(
        errors,
        "m/m.lua:2: layout '%a+': a level of 2048×2048 cells is too large.*"
    )
end

function TestSpoiling.testAnErrorNamesTheLinesThatLedToIt()
    local source = [[local function helper(run) return run.nothing.here end
        dungeon.register.listener("l", { event = "turnEnded", handle = function(_, run)
            local _ = helper(run) end })]]
    shell.mod("m", "m", { ["m.lua"] = source })
    local _, output, errors = shell.run("bot --seeds 1 --json --record . --mod m")
    lu.assertStrContains(output, '"problem": "m/m.lua:1: attempt to index')
    lu.assertStrContains(errors, "\n  called from m/m.lua:3\n")
    errors = select(3, shell.run("replay --verify story-1.recording --mod m"))
    lu.assertStrContains(errors, "\n  called from m/m.lua:3\n")
end

function TestSpoiling.testAScenarioTellsContentOfWhatATestDoesAndKnowsItsModsNames()
    shell.mod("m", "m", {
        ["m.lua"] = [[dungeon.register.item("tonic", { name = "rod", sprite = "dart",
                use = function() return true end })
            dungeon.register.listener("l", { event = "died", handle = function(_, run)
                run.heard = true end })]],
        ["tests/test_m.lua"] = [[function testIt()
            local scenario = require("dungeon.Scenario")("@.s", { s = "slime" })
            scenario:get("s"):hurt(999)
            assert(scenario.run.heard and #scenario:eventsOf("died") == 1)
            scenario.player:receive("tonic")
            scenario:play("use tonic")
            assert(not scenario.player:carries("tonic"))
        end]],
    })
    lu.assertStrContains(shell.succeed("test m"), "1 passed")
end
