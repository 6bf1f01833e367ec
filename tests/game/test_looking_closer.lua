-- From a script error to a test: short recordings, and the bot at a depth.
local json = require("engine.base.json")
local lu = require("luaunit")
local shell = require("shell")

TestLookingCloser = { setUp = shell.setUp, tearDown = shell.tearDown }

local SHORT = "a/runs/run-0001-error-3.recording"
local FAULTY = 'if run.turn == 3 then error("on purpose") end'
local UNRELATED = 'dungeon.register.item("pin", { name = "pin", sprite = "dart", '
    .. "depths = { 1, 9 }, frequency = 50 })"

local function read(name)
    return shell.read(shell.folder .. "/" .. name)
end

local function listen(body, more)
    local source =
        'dungeon.register.listener("l", { event = "turnEnded", handle = function(_, run) %s end })'
    shell.mod("m", "m", { ["m.lua"] = source:format(body) .. (more or "") })
end

local function play(input)
    return select(3, shell.run("--text --seed 1 --data-dir a --mod m", input))
end

local function keep(path, name)
    shell.mod("m", "m", { ["tests/" .. name] = read(path) })
end

function TestLookingCloser.testAShortRecordingIsATestThatOutlastsOtherEditsUntilTheFix()
    listen(FAULTY)
    lu.assertStrContains(play("wait\nwait\nwait\n"), SHORT)
    lu.assertStrMatches(read(SHORT):match("\n\n(.*)"), "2 %x+ !state %x+\n3 error wait\n")
    keep(SHORT, "bugs/third.recording")

    listen(FAULTY, UNRELATED)
    local status, output = shell.run("test m --junit out.xml")
    lu.assertEquals(status, 1)
    lu.assertStrContains(output, "m/tests/bugs/third.recording FAILED\n  m/m.lua:1: on purpose")
    lu.assertStrContains(read("out.xml"), '<failure message="m/m.lua:1: on purpose">')

    listen("run.player.gold = 7", UNRELATED)
    lu.assertStrContains(shell.succeed("test m"), "1 passed, 0 failed")
    assert(os.execute(("cd %s && zip -qr m.zip m"):format(shell.quote(shell.folder))))
    lu.assertStrContains(shell.succeed("test m.zip"), "1 passed, 0 failed")
    lu.assertStrContains(select(3, shell.run("test m --only fourth")), "no test was found")
end

function TestLookingCloser.testAWholeRecordingIsATestOfEveryTurn()
    listen("")
    play("wait\nwait\n")
    keep("a/runs/run-0001.recording", "walk.recording")
    shell.mod("m", "m", { ["tests/torn.recording"] = read("m/tests/walk.recording") .. "3 x" })
    local output = select(2, shell.run("test m"))
    lu.assertStrContains(output, "walk.recording passed")
    lu.assertStrContains(output, "torn.recording:14: this line is damaged")
    listen("run.player.gold = run.turn // 2")
    lu.assertStrContains(select(2, shell.run("test m --only walk")), "turn 2 differs")
end

function TestLookingCloser.testEachCommandThatFailsInATurnHasItsOwn()
    listen(FAULTY)
    play("wait\nwait\nwait\nnorth\nwait\n")
    lu.assertStrContains(read(SHORT), "\n3 error wait\n")
    lu.assertStrContains(read("a/runs/run-0001-error-3-2.recording"), "\n3 error north\n")
end

function TestLookingCloser.testASlipThatUndoesNothingLeavesOneToo()
    local slip = 'if run.turn >= 3 then run.level:entities("monster")[1]:setStrategy("%s") end'
    listen(slip:format("clam"))
    lu.assertStrContains(play("wait\nwait\nwait\nwait\n"), SHORT)
    lu.assertNil(io.open(shell.folder .. "/a/runs/run-0001-error-4.recording"))
    keep(SHORT, "slip.recording")
    lu.assertStrContains(select(2, shell.run("test m")), "unknown strategy 'clam'")
    listen(slip:format("calm"))
    shell.succeed("test m")
end

function TestLookingCloser.testASweepRecordsEachErrorOnceUnasked()
    listen(FAULTY)
    local errors = select(3, shell.run("bot --seeds 1..2 --mod m --data-dir a"))
    local path, rest = errors:match("%-%-verify (a/bot/story%-1%-error%-%d+%.recording)\n(.*)")
    lu.assertNotStrContains(rest, "--verify")
    lu.assertStrContains(select(3, shell.run("replay --verify --mod m " .. path)), "on purpose")
end

function TestLookingCloser.testTheBotStartsAtADepthWithAKitAndNamesItsKiller()
    local hat = 'dungeon.register.item("hat", { name = "hat", sprite = "dart", slot = "crest", '
        .. "bonus = { armour = 3 }, depths = { 1, 9 }, frequency = 100000 })"
    listen('if run.turn == 5 then run.player:hurt(9999, "a falling anvil") end', hat)
    local output = shell.succeed("bot --seeds 2 --depth 5 --mode iron --json --mod m --record r")
    local report = json.read(output)
    lu.assertEquals({ report.result, report.depth, report.turns }, { "lost", 5, 5 })
    lu.assertEquals({ report.cause, report.causes }, { "a falling anvil", { "a falling anvil" } })
    lu.assertTrue(#report.lessons >= 4)
    lu.assertTableContains(report.kit, "m:hat")
    lu.assertEquals(shell.succeed("bot --seeds 2 --depth 5 --mode iron --json --mod m"), output)
    shell.succeed("replay --verify r/iron-2.recording --mod m")
    lu.assertEquals(shell.run("bot --seeds 1 --depth 11"), 2)
end
