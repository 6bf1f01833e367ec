-- The program as others may start it: with streams closed or full, and signals or cores withheld.
local disk = require("disk")
local lu = require("luaunit")
local shell = require("shell")

TestSurroundings = { setUp = shell.setUp, tearDown = shell.tearDown }

local function read(name)
    return shell.read(shell.folder .. "/" .. name)
end

local function statusOf(line)
    return (select(3, os.execute(line)))
end

function TestSurroundings.testAClosedStreamNeverBecomesTheRecording()
    shell.write(shell.folder .. "/typed", "wait\nnonsense\nwait\n")
    local function play(folder, streams)
        local line = "--text --seed 4 --data-dir %s <typed >screen 2>errors %s"
        local status = statusOf(shell.command(line:format(folder, streams)))
        return status, disk.contents(folder)["run-0001.recording"]
    end
    local _, recording = play("open", "")
    lu.assertEquals({ play("no-errors", "2>&-") }, { 0, recording })
    lu.assertEquals({ play("neither", ">&- 2>&-") }, { 1, recording })
    lu.assertEquals({ play("no-output", ">&-") }, { 1, recording })
    lu.assertStrContains(read("errors"), "cannot write to standard output: Bad file descriptor")
    lu.assertEquals({ play("no-input", "<&-"), read("errors") }, { 0, "" })
end

function TestSurroundings.testClosedOutputIsNoFaultWhenNothingIsWritten()
    lu.assertEquals(statusOf(shell.command("--headless --frames 1 >&-")), 0)
end

function TestSurroundings.testOutputThatDoesNotFitIsTold()
    for _, arguments in ipairs({ "--version", "map --seeds 1", "list" }) do
        local line = '( (ulimit -f 0; %s); echo "status $?") 2>&1 | cat >screen'
        disk.execute(line:format(shell.command(arguments .. " >output")))
        lu.assertStrContains(read("screen"), "standard output: File too large\nstatus 1\n")
    end
end

function TestSurroundings.testAScreenshotMayGoToAPipeThatIsBeingRead()
    local arguments = "--headless --frames 1 --screenshot "
    disk.execute("mkfifo pipe")
    local status, _, errors = shell.run(arguments .. "pipe")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "pipe: nothing is reading it")

    shell.succeed(arguments .. "file.png")
    -- Opening the pipe for writing waits until cat has it open.
    local line = "cat pipe >piped.png & (%s) 3>pipe; wait; test -p pipe"
    disk.execute(line:format(shell.command(arguments .. "pipe")))
    lu.assertTrue(read("piped.png") == read("file.png"))
end

---Runs one test's body in a program that `launcher` starts.
local function assertHoldsUnder(launcher, body)
    local source = 'local lu = require("luaunit")\nfunction testInner()\n%s\nend'
    shell.write(shell.folder .. "/test_inner.lua", source:format(body))
    local status, output, errors = shell.run("test test_inner.lua", nil, launcher)
    lu.assertEquals(status, 0, output .. errors)
end

function TestSurroundings.testJobsAreUnderstoodThoughSigchldWasIgnored()
    assertHoldsUnder(
        "env --ignore-signal=CHLD",
        [[
            local process = require("engine.process")
            local failed = process.start(function() error("on purpose", 0) end)
            lu.assertEquals({ failed:finish() }, { nil, "on purpose" })
            lu.assertEquals(process.start(function() return "fine" end):finish(), "fine")
        ]]
    )
end

function TestSurroundings.testTheWatchdogBitesThoughItsSignalWasBlocked()
    assertHoldsUnder(
        "env --block-signal=VTALRM",
        [[
            local _, reason = require("engine.watchdog").call(0.01, tostring, function()
                for _ = 1, 2e9 do end
            end)
            lu.assertStrContains(reason, "still running")
        ]]
    )
end

function TestSurroundings.testOnlyTheCoresThatMayBeUsedAreCounted()
    local firstAllowed = shell.read("/proc/self/status"):match("Cpus_allowed_list:%s*(%d+)")
    assertHoldsUnder(
        "taskset --cpu-list " .. firstAllowed,
        'lu.assertEquals(require("engine.process").cores(), 1)'
    )
end
