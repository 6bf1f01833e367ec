local lu = require("luaunit")
local shell = require("shell")

TestReplay = { setUp = shell.setUp, tearDown = shell.tearDown }

local RUN = "a/runs/run-0001.recording"
local WALK = ("explore\nattack\nwait\n"):rep(6)

local function read(name)
    return shell.read(shell.folder .. "/" .. name)
end

local function record(options, input)
    return shell.run("--text --seed 1 --data-dir a " .. (options or ""), input or WALK)
end

local function assertVerifies(arguments)
    local status, output, errors = shell.run("replay --verify " .. arguments)
    lu.assertEquals({ status, errors }, { 0, "" })
    return output
end

local function assertFails(arguments, ...)
    local status, output, errors = shell.run("replay --verify " .. arguments)
    lu.assertEquals({ status, output }, { 1, "" })
    for _, mention in ipairs({ ... }) do
        lu.assertStrContains(errors, mention)
    end
end

local function edited(from, to)
    local text, count = read(RUN):gsub(from, to, 1)
    lu.assertEquals(count, 1)
    shell.write(shell.folder .. "/edited", text)
    return "edited"
end

local function listener(body)
    local source =
        'dungeon.register.listener("l", { event = "turnEnded", handle = function(_, run) %s end })'
    return { ["m.lua"] = source:format(body) }
end

function TestReplay.testARunVerifiesAndAChangedTurnIsNamed()
    record()
    lu.assertStrMatches(assertVerifies(RUN), ".*: verified %d+ turns of an unfinished game\n")
    assertFails(
        edited("\n7 %x+", "\n7 0123456789abcdef"),
        "edited:18: turn 7 differs",
        "has not changed"
    )
    assertFails(edited("(\n9 %x+) %a+", "%1 lamp shuttered"), "turn 9 differs")
    assertFails(edited("(\n9 %x+) %a+", "%1 dance"), "turn 9 differs", "unknown command 'dance'")
    assertFails(edited("seed 1", "seed 2"), "turn 0 differs")
    assertFails(edited("seed 1", "seed x"), "the seed must be a whole number")
    assertFails(
        edited("\n7 [^\n]*", ""),
        "edited:18: this line is damaged; turn 8 cannot follow turn 6"
    )
    assertFails(edited("(\n7 %x%x%x).*", "%1"), "edited:18: this line is damaged")
    assertFails(edited("\n0 .*", ""), "cut short")
    assertFails("a/runs/run-0001.save", "this is a save")
    assertFails("absent", "absent: No such file")
end

function TestReplay.testARecordingAsPeopleSaveItVerifies()
    record()
    local clean = assertVerifies(RUN):match(": .*")
    local text = read(RUN):gsub("\n5 ", "\n\n# here\n5 "):gsub("\n$", ""):gsub("\n", " \r\n")
    shell.write(shell.folder .. "/mailed", "\u{FEFF}" .. text)
    lu.assertEquals(assertVerifies("mailed"):match(": .*"), clean)
end

function TestReplay.testAModShowsWhereAndHowItChangesAGame()
    record()
    shell.mod("m", "m", listener("if run.turn == 12 then run.kills = run.kills + 77 end"))
    assertFails(
        RUN .. " --mod m",
        "turn 12 differs",
        "mods then: none; now: m",
        "  score.kills was 0, is now 77\n"
    )
    shell.mod("m", "m", listener(""))
    lu.assertStrContains(assertVerifies(RUN .. " --mod m"), "though the content has changed")
end

function TestReplay.testOnlyTheInstalledModsThatTookPartAreLoaded()
    shell.mod("a/mods/m", "m", listener("run.player.gold = run.turn"))
    record()
    shell.mod("a/mods/later", "later", listener("run.player.gold = 0"))
    shell.write(shell.folder .. "/a/mods-off.txt", "m\n")
    lu.assertNotStrContains(assertVerifies(RUN .. " --data-dir a"), "though")
    assertFails(RUN, "turn 1 differs", "mods then: m; now: none")
end

function TestReplay.testLineEndingsAreNoChangeOfContent()
    shell.mod("m", "m", { ["m.lua"] = "\nlocal _ = 1\n" })
    record("--mod m")
    shell.mod("moved", "m", { ["m.lua"] = "\r\nlocal _ = 1\r\n" })
    lu.assertNotStrContains(assertVerifies(RUN .. " --mod moved"), "though")
end

function TestReplay.testARecordingFromAnotherReleaseOpensAndNamesIt()
    record()
    local file = edited("recording 1\nrelease %S+", "recording 7\nrelease 9.1\nweather fine")
    for _, options in ipairs({ " --verify", " --headless --frames 2" }) do
        local status, _, errors = shell.run("replay " .. file .. options)
        lu.assertEquals(status, 0)
        lu.assertStrContains(errors, "recorded by Undercroft 9.1, in the newer format 7")
    end
    shell.write(shell.folder .. "/" .. RUN, read(file))
    local status, _, errors = shell.run("--text --data-dir a")
    lu.assertEquals({ status, read(RUN) == read(file) }, { 1, true })
    lu.assertStrContains(errors, "recorded by a newer Undercroft, 9.1")
end

function TestReplay.testAScriptErrorLeavesARecordingThatReproducesItUntilItIsFixed()
    shell.mod("m", "m", listener('if run.turn == 3 then error("on purpose") end'))
    local _, _, errors = record("--mod m", "wait\nwait\nnorth\n")
    lu.assertStrContains(errors, "undercroft replay --verify a/runs/run-0001-error-3.recording")
    assertFails(RUN .. " --mod m", "m/m.lua:1: on purpose", "a script fails at turn 3")
    shell.mod("m", "m", listener(""))
    lu.assertStrContains(assertVerifies(RUN .. " --mod m"), "error at 'north' no longer happens")
end

function TestReplay.testErrorsInTheFirstLevelAndInPlansAreRecordedToo()
    local cases = {
        'dungeon.register.furnisher("f", { order = 1, '
            .. 'furnish = function() error("on purpose") end })',
        'dungeon.patch.command("explore", { plan = function() error("on purpose") end })',
    }
    for number, source in ipairs(cases) do
        shell.mod("m", "m", { ["m.lua"] = source })
        local path = ("a/runs/run-%04d%s.recording"):format(
            number,
            number == 2 and "-error-1" or ""
        )
        lu.assertStrContains(select(3, record("--mod m")), path)
        assertFails(path .. " --mod m", "m/m.lua:1: on purpose", "as was recorded")
    end
end

function TestReplay.testAnErrorAfterAnEditGetsARecordingOfItsOwn()
    shell.mod("m", "m", listener(""))
    local game = shell.converse("--seed 1 --data-dir a --mod m")
    game.send("wait", "wait")
    shell.mod("m", "m", listener('run.player.gold = 5; assert(run.turn < 4, "on purpose")'))
    local path = game.send("wait", "wait"):match("%-%-verify (%S+)")
    game.close()
    lu.assertEquals(path, "a/runs/run-0001-error-4.recording")
    assertFails(path .. " --mod m", "on purpose", "a script fails at turn 4")
    assertFails(RUN .. " --mod m", "turn 1 differs", "changed while it was being recorded")
end

function TestReplay.testEditsAndRewindsVerifyWithoutRunningCodeFromTheFile()
    record("--dev", 'wait\nlua give("sword")\nnorth\nwait\nrewind\nrewind\neast\n')
    lu.assertNotStrContains(read(RUN), "give")
    lu.assertStrContains(assertVerifies(RUN), "verified 2 turns")
end

function TestReplay.testALostRecordingBeginsAgainFromTheSave()
    record()
    os.remove(shell.folder .. "/" .. RUN)
    local _, output = shell.run("--text --data-dir a", "wait\nstatus\n")
    lu.assertStrContains(assertVerifies(RUN), "verified " .. output:match("turn=(%d+)"))
end

function TestReplay.testAModThatUsesPairsSortAndRandomVerifiesInOtherProcesses()
    os.execute("cp -R tests/fixtures/careless " .. shell.quote(shell.folder .. "/m"))
    lu.assertEquals(shell.run("bot --seeds 1 --record r --mod m"), 0)
    for _ = 1, 2 do
        lu.assertStrContains(assertVerifies("r/story-1.recording --mod m"), "was won\n")
    end
end

local KEYS = "1 key X down\n2 key X up\n20 key Escape down\n30 key Escape down\n40 key C down\n"
    .. "45 key Escape down\n50 touch 800 400 began\n51 touch 800 400 ended\n90 key Up down\n"

function TestReplay.testWhateverTheWindowDidItVerifies()
    shell.write(shell.folder .. "/keys", KEYS)
    lu.assertEquals(shell.run("--seed 1 --data-dir a --headless --frames 200 --input keys"), 0)
    lu.assertTrue(tonumber(assertVerifies(RUN):match("verified (%d+)")) > 5)
end

function TestReplay.testWhatDrawingChangesIsUndoneAndReported()
    local meddling = 'dungeon.patch.connection("open", { sprite = function(self) '
        .. "self.from.level.run.random:fraction() end })"
    shell.mod("m", "m", { ["m.lua"] = meddling })
    shell.write(shell.folder .. "/keys", KEYS)
    local _, _, errors =
        shell.run("--seed 1 --data-dir a --headless --frames 200 --input keys --mod m")
    lu.assertStrContains(errors, "changed the game between turns")
    assertVerifies(RUN .. " --mod m")
end

function TestReplay.testEachOfManyRunsOnItsOwnGameReleaseAndModsWhicheverIsFirst()
    record()
    shell.mod("a/mods/rich", "rich", listener("run.player.gold = run.turn"))
    record()
    shell.write(shell.folder .. "/keys", "1 key Space down\n")
    shell.succeed("asteroids --headless --frames 200 --input keys --data-dir a")
    shell.copy("tests/fixtures/arrow-key/runs/run-0001.recording", "old.recording")
    local files = {
        RUN,
        "a/runs/run-0002.recording",
        "a/asteroids/run-0001.recording",
        "old.recording",
    }
    for _ = 1, #files do
        local output = assertVerifies("--data-dir a " .. table.concat(files, " "))
        lu.assertStrContains(output, "4 of 4 recordings verified")
        lu.assertNotStrContains(output, "though")
        table.insert(files, table.remove(files, 1))
    end
end

function TestReplay.testTheFirstOfManyMayBeAPipeOrBeMissing()
    record()
    local throughPipe = ("sh -c 'cat %s | \"$@\"' sh"):format(RUN)
    local status, output = shell.run("replay --verify /dev/stdin " .. RUN, "", throughPipe)
    lu.assertEquals({ status, output:match("%d of %d") }, { 0, "2 of 2" })
    local _, _, errors = shell.run("replay --verify absent " .. RUN)
    lu.assertStrMatches(errors, "absent: [^\n]*\nundercroft: 1 of 2 recordings verified\n")
end

function TestReplay.testOneBadFileAmongManyEndsWithStatus1()
    record()
    local files = { RUN, edited("seed 1", "seed 2"), "absent", RUN }
    local status, _, errors = shell.run("replay --verify " .. table.concat(files, " "))
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "2 of 4 recordings verified")
end
