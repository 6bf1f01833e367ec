local GameRunner = require("games.dungeon.rules.run.GameRunner")
local aims = require("games.dungeon.view.aims")
local lu = require("luaunit")
local shell = require("shell")

TestProgram = { setUp = shell.setUp, tearDown = shell.tearDown }

local function statusAfter(arguments, commands)
    local status, output, errors =
        shell.run("--text " .. arguments, table.concat(commands, "\n") .. "\nstatus\n")
    lu.assertEquals({ status, errors }, { 0, "" })
    return output:match("\n(turn=%d+ depth=%d+ health=%d+ hash=%x+)\n$"), output
end

local function part(list, first, last)
    return table.move(list, first, last, 1, {})
end

---A command that would catch the hero is typed twice.
local function asTyped(recording, seed)
    local run, typed = GameRunner(seed, "story"), {}
    run:begin()
    for command in recording:gmatch("\n%d+ %x+ (%a[^\n]*)") do
        local isDoubted = aims.catches(aims.of(run, command), run.player)
        table.insert(typed, isDoubted and command .. "\n" .. command or command)
        run:perform(command)
    end
    return typed
end

function TestProgram.testAWholeGameGivesOneHashForTheBotInTextModeAndAcrossAQuit()
    local _, report = shell.run("bot --seeds 11 --json --record r")
    local commands = asTyped(shell.read(shell.folder .. "/r/story-11.recording"), 11)
    local half = #commands // 2
    statusAfter("--seed 11 --data-dir b", part(commands, 1, half))
    local status, output = statusAfter("--data-dir b", part(commands, half + 1, #commands))
    lu.assertStrContains(status, "hash=" .. report:match('"hash": "(%x+)"'))
    lu.assertStrContains(output, "it is morning")
    lu.assertTrue(
        shell.read(shell.folder .. "/b/runs/run-0001.recording")
            == shell.read(shell.folder .. "/r/story-11.recording")
    )
end

function TestProgram.testAKilledGameLosesNoTurn()
    local commands = { "explore", "attack", "explore", "wait", "north" }
    local script = [[
        cd %s && mkfifo keys || exit 1
        (%s) &
        exec 3>keys
        printf '%s\nstatus\n' >&3
        for attempt in $(seq 600); do grep -qs '^turn=' screen && break; sleep 0.05; done
        kill -9 $!; wait
    ]]
    local game = shell.command("--text --seed 4 --data-dir a <keys >screen")
    os.execute(script:format(shell.quote(shell.folder), game, table.concat(commands, "\n")))
    lu.assertStrContains(shell.read(shell.folder .. "/a/runs/run-0001.save"), "\ncommands 0\n")
    lu.assertEquals(
        statusAfter("--data-dir a", {}),
        (statusAfter("--seed 4 --data-dir b", commands))
    )
end

function TestProgram.testTheWindowAndTextModeAreOneGame()
    shell.write(
        shell.folder .. "/keys",
        "1 key Up down\n2\u{A0}key up  UP \r\n3 key X down\n3 key X up\n"
    )
    local status =
        shell.run("--seed 2 --data-dir a --headless --frames 400 --input keys --screenshot s.png")
    lu.assertEquals(status, 0)
    lu.assertEquals(shell.read(shell.folder .. "/s.png"):sub(2, 4), "PNG")
    lu.assertEquals(
        statusAfter("--data-dir a", {}),
        (statusAfter("--seed 2 --data-dir b", { "north", "explore" }))
    )
end

function TestProgram.testCommandsAsPeopleTypeThem()
    local clean = statusAfter("--seed 3 --data-dir a", { "north", "east", "wait" })
    lu.assertEquals(
        statusAfter("--seed=3 --data-dir a", { "\u{FEFF}NORTH\r", "", "  e\t", "look", "Wait " }),
        clean
    )
    local status, _, errors = shell.run("--text --data-dir a", "nroth\n%s\n")
    lu.assertEquals(status, 0)
    lu.assertStrContains(errors, "unknown command 'nroth'; did you mean 'north'?")
end

function TestProgram.testWithNoDisplayItSaysSoInOneLineAndPlaysAsText()
    local status, output, errors = shell.run("--seed 1", "status\nquit\nwait\n")
    lu.assertEquals(
        { status, errors },
        { 0, "undercroft: no display was found, so this is text mode\n" }
    )
    lu.assertStrContains(output, "@")
    lu.assertStrContains(
        shell.read(shell.folder .. "/home/undercroft/runs/run-0001.save"),
        "\nturn 0\n"
    )
end

function TestProgram.testWrongUsageEndsWithStatus2()
    local cases = {
        ["--sed 1"] = "did you mean '--seed'?",
        ["--seed"] = "--seed needs a value",
        ["--seed 1.5"] = "not '1.5'",
        ["--seed 99999999999999999999"] = "2^63",
        ["--mode hard"] = "story or iron",
        ["mpa"] = "did you mean 'map'?",
        ["map"] = "--seeds is needed",
        ["map --seeds 5..1"] = "rising range",
        ["map --seeds 1 --depth 11"] = "1 to 10",
        ["map --seeds 1 --layout cave"] = "did you mean 'caves'?",
        ["bot"] = "--seeds is needed",
        ["bot --seeds 1 --jobs 0"] = "1 to 256",
        ["replay"] = "missing FILE",
        ["replay a b"] = "only --verify",
        ["test"] = "missing PATH",
        ["arena slime trol"] = "did you mean 'troll'?",
    }
    for arguments, mention in pairs(cases) do
        local status, output, errors = shell.run(arguments)
        lu.assertEquals({ status, output }, { 2, "" }, arguments)
        lu.assertStrContains(errors, mention)
    end
end

function TestProgram.testEveryCommandHasHelp()
    for _, command in ipairs({
        "",
        "map ",
        "test ",
        "check ",
        "new-mod ",
        "arena ",
        "bot ",
        "replay ",
        "asteroids ",
    }) do
        local status, output = shell.run(command .. "--help")
        lu.assertEquals(status, 0)
        lu.assertStrContains(output, "Usage: undercroft " .. command)
    end
end

function TestProgram.testAFaultyFileEndsWithStatus1()
    shell.write(shell.folder .. "/keys", "1 key Up down\r\n\r\n2 key Upp up\r\n")
    local cases = {
        ["--headless --input keys"] = "keys:3: SDL has no key named 'Upp'",
        ["--headless --input absent"] = "absent: No such file",
        ["--headless --frames 1 --screenshot absent/s.png"] = "cannot write the screenshot",
        ["--text --data-dir keys"] = "cannot save",
    }
    for arguments, mention in pairs(cases) do
        local status, _, errors = shell.run(arguments)
        lu.assertEquals(status, 1, arguments)
        lu.assertStrContains(errors, mention)
    end
end

function TestProgram.testMapPrintsOneObjectASeed()
    local status, output = shell.run("map --seeds 1..3 --depth 2 --layout caves --json")
    local shape = '^{"seed": %d, "depth": 2, "layout": "caves", "place": "[%a_]+", '
        .. '"rooms": %b[], "start": %b[], "exit": %b[], "connections": %b[], "things": %b[], '
        .. '"elements": %b[], "ways": %b[]}$'
    local count = 0
    for line in output:gmatch("[^\n]+") do
        lu.assertNotNil(line:find(shape))
        count = count + 1
    end
    lu.assertEquals({ status, count }, { 0, 3 })
    lu.assertStrContains(output, '"kind": "open", "needs": null, "one_way": false}')
end

function TestProgram.testOnlyJsonNeedsDkjsonAndTheWorkingFolderCannotSupplyIt()
    local withoutIt = "LUA_PATH_5_4='./?.lua'"
    shell.write(shell.folder .. "/dkjson.lua", "error('it was run')")
    lu.assertEquals(shell.run("map --seeds 1", nil, withoutIt), 0)
    for _, command in ipairs({ "map --seeds 1 --json", "new-mod swamp" }) do
        local status, output, errors = shell.run(command, nil, withoutIt)
        lu.assertEquals({ status, output }, { 1, "" })
        lu.assertStrContains(errors, "its package is lua-dkjson")
    end
end

function TestProgram.testTheTestCommandFailsOnNoTestsAndOn256Failures()
    shell.write(shell.folder .. "/test_none.lua", "local _ = 1")
    lu.assertEquals(shell.run("test test_none.lua"), 1)
    shell.write(
        shell.folder .. "/test_many.lua",
        "TestMany = {} for i = 1, 256 do TestMany['test' .. i] = load('error(1)') end"
    )
    local status, output = shell.run("test test_many.lua")
    lu.assertEquals(status, 1)
    lu.assertStrContains(output, "\n0 passed, 256 failed\n")
end

function TestProgram.testTheTestCommandWritesJUnitXml()
    shell.mod("m", "m", {
        ["tests/test_a.lua"] = [[
            local lu = require("luaunit")
            function testPasses() lu.assertEquals(1, 1) end
            function testFails() lu.fail('<&"\1\255é') end
            function testCrashes() return nil + 1 end
        ]],
        ["tests/test_broken.lua"] = "end",
    })
    local status, output = shell.run("test m --junit out.xml")
    lu.assertEquals({ status, output:match("[^\n]*\n$") }, { 1, "1 passed, 3 failed\n" })
    local xml = shell.read(shell.folder .. "/out.xml")
    lu.assertStrContains(xml, 'tests="4" failures="1" errors="2"')
    lu.assertStrContains(xml, "m/tests/test_a.lua:3: &lt;&amp;&quot;??")
    lu.assertStrContains(xml, 'name="m/tests/test_broken.lua"')

    os.remove(shell.folder .. "/m/tests/test_broken.lua")
    status, output = shell.run("test m --only Passes")
    lu.assertEquals({ status, output:match("[^\n]*\n$") }, { 0, "1 passed, 0 failed\n" })
end
