-- The data folder as a player's system may present it: limited, occupied or shared.
local disk = require("disk")
local lu = require("luaunit")
local shell = require("shell")
local spelling = require("engine.base.spelling")

TestDataFolder = { setUp = shell.setUp, tearDown = shell.tearDown }

local SAVE = "data/runs/run-0001.save"
local STATUS = "turn=%d+ [^\n]*hash=%x+"

local function statusAfter(arguments, input)
    local status, output, errors = shell.run("--text " .. arguments, input .. "status\n")
    lu.assertEquals({ status, errors }, { 0, "" })
    return output:match(STATUS)
end

local function read(name)
    return shell.read(shell.folder .. "/" .. name)
end

---Like shell.run, but a game that waits for ever is ended, with status 124.
local function runOrGiveUp(arguments)
    local command = shell.command(arguments .. " </dev/null >stdout 2>stderr")
    local _, _, status = os.execute("timeout 20 sh -c " .. shell.quote(command))
    return status, read("stderr")
end

function TestDataFolder.testAFileSizeLimitIsToldAndLosesNoTurn()
    statusAfter("--seed 4 --data-dir data", "")
    -- The limit holds for output too, unless that goes to a pipe, and for gcov's counts.
    local game = shell.command("--text --data-dir data")
    local line = [[printf 'wait\nstatus\n' | (
        (ulimit -f 1; export GCOV_PREFIX=counts; %s); echo "status $?"
    ) 2>&1 | cat >screen]]
    disk.execute(line:format(game))
    lu.assertStrContains(read("screen"), "cannot save: " .. SAVE .. ": File too large")
    lu.assertStrContains(read("screen"), "\nstatus 1\n")
    lu.assertEquals(statusAfter("--data-dir data", ""), read("screen"):match(STATUS))
end

function TestDataFolder.testAFileInPlaceOfAFolderIsToldAndUntouched()
    disk.execute("mkdir outer && echo mine >plain && echo mine >outer/runs")
    for folder, file in pairs({ plain = "plain", outer = "outer/runs" }) do
        local status, errors = runOrGiveUp("--text --data-dir " .. folder)
        lu.assertEquals({ status, read(file) }, { 1, "mine\n" })
        lu.assertStrContains(errors, "cannot save: " .. folder .. "/runs: Not a directory")
    end
end

local IMPOSTORS = {
    { make = "mkfifo %s", remains = "test -p %s", refusal = "pipe" },
    { make = "mkdir %s", remains = "test -d %s", refusal = "Is a directory" },
    {
        make = "dd if=/dev/null of=%s bs=1048576 seek=1024 2>/dev/null",
        remains = "test $(wc -c <%s) = 1073741824",
        refusal = "larger than the limit",
    },
}

function TestDataFolder.testAnythingInPlaceOfARunsFileIsRefusedAndUntouched()
    statusAfter("--seed 4 --data-dir sound", "wait\n")
    local names = spelling.keysOf(disk.contents("sound"))
    lu.assertTrue(#names >= 2)
    for _, name in ipairs(names) do
        local path = "data/runs/" .. name
        for _, impostor in ipairs(IMPOSTORS) do
            disk.execute("rm -rf data && cp -R sound data && rm " .. path)
            disk.execute(impostor.make:format(path))
            local status, errors = runOrGiveUp("--text --data-dir data")
            lu.assertEquals(status, 1, impostor.make:format(path))
            lu.assertStrContains(errors, path)
            lu.assertStrContains(errors, impostor.refusal)
            disk.execute(impostor.remains:format(path))
        end
    end
end

function TestDataFolder.testAPipeInPlaceOfTheTemporaryFileIsTold()
    statusAfter("--seed 4 --data-dir data", "")
    local before = read(SAVE)
    disk.execute("mkfifo " .. SAVE .. ".new")
    local status, errors = runOrGiveUp("--text --data-dir data")
    lu.assertEquals({ status, read(SAVE) }, { 1, before })
    lu.assertStrContains(errors, "cannot save")
end

function TestDataFolder.testAnInputScriptMayStillComeFromAPipe()
    local game = shell.command("--headless --frames 1 --input /dev/stdin 2>stderr")
    disk.execute(("(sleep 0.3; echo '1 key Upp up') | (%s); true"):format(game))
    lu.assertStrContains(read("stderr"), "SDL has no key named 'Upp'")
end

function TestDataFolder.testCopiesStartedTogetherEachGetARun()
    local COPIES, starts, played = 4, {}, {}
    for seed = 1, COPIES do
        local game = shell.command(("--text --seed %d --data-dir data"):format(seed))
        starts[seed] = ("(printf 'wait\\nstatus\\n' | (%s) >screen%d 2>&1) &"):format(game, seed)
    end
    disk.execute(table.concat(starts, "\n") .. "\nwait")
    for seed = 1, COPIES do
        played[seed] = read("screen" .. seed):match("\n(" .. STATUS .. ")\n$")
    end

    local resumed = {}
    for number = 1, COPIES do
        disk.execute("rm -rf alone && mkdir -p alone/runs")
        disk.execute(("cp data/runs/run-%04d.* alone/runs"):format(number))
        resumed[number] = statusAfter("--data-dir alone", "")
    end
    lu.assertItemsEquals(resumed, played)
end

local REPLACER = [[
local storage = require("engine.storage")
TestReplacer = {}
function TestReplacer.testReplace()
    local function contentsOf(letter)
        return letter:rep(letter:byte() * 1000)
    end
    assert(storage.replace("ready/" .. os.getenv("LETTER"), ""))
    while #storage.list("ready") < 3 do
        os.execute("sleep 0.01")
    end
    for _ = 1, 40 do
        assert(storage.replace("shared/scores", contentsOf(os.getenv("LETTER"))))
        local found = assert(storage.read("shared/scores", 1 << 20))
        assert(found ~= "" and found == contentsOf(found:sub(1, 1)), "the file is mixed or cut")
    end
end
]]

function TestDataFolder.testCopiesReplacingOneFileNeverMixIt()
    shell.write(shell.folder .. "/test_replacer.lua", REPLACER)
    local copy = "timeout 60 sh -c " .. shell.quote(shell.command("test test_replacer.lua"))
    local line = "mkdir ready shared; for x in a b c; do LETTER=$x %s >$x.out 2>&1 & done; wait"
    disk.execute(line:format(copy))
    for _, letter in ipairs({ "a", "b", "c" }) do
        lu.assertStrContains(read(letter .. ".out"), "\n1 passed, 0 failed\n")
    end
    lu.assertEquals(require("engine.storage").list(shell.folder .. "/shared"), { "scores" })
end

function TestDataFolder.testAnEmptyOrRelativeDataHomeIsIgnored()
    for number, value in ipairs({ "", "relative" }) do
        local variables = ('HOME="$PWD/home%d" XDG_DATA_HOME=%s'):format(number, value)
        lu.assertEquals(shell.run("--text --seed 4", "", variables), 0)
        local folder = ("home%d/.local/share/undercroft"):format(number)
        lu.assertNotNil(disk.contents(folder)["run-0001.save"])
        disk.execute(("test $(stat -c %%a %s) = 700 && test ! -e relative"):format(folder))
    end
end

function TestDataFolder.testWithNoHomeOnlyWhatSavesFailsAndItSaysWhy()
    shell.write(shell.folder .. "/Game.lua", "function draw() end")
    for _, homeless in ipairs({ "env -u HOME -u XDG_DATA_HOME", "HOME= XDG_DATA_HOME=" }) do
        for _, arguments in ipairs({ "--text --seed 4", "run Game.lua --headless" }) do
            local status, _, errors = shell.run(arguments, "", homeless)
            lu.assertEquals(status, 1)
            lu.assertStrContains(errors, "there is no data folder, because HOME is not set")
            lu.assertEquals(shell.run(arguments .. " --data-dir data", "", homeless), 0)
        end
    end
end
