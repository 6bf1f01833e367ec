-- Settings, scores, input scripts and recordings, as people edit and paste them.
local inputScript = require("engine.host.inputScript")
local lu = require("luaunit")
local shell = require("shell")

TestPlayersFiles = { setUp = shell.setUp, tearDown = shell.tearDown }

local function write(name, bytes)
    assert(require("engine.storage").makeFolder(shell.folder .. "/data"))
    shell.write(shell.folder .. "/" .. name, bytes)
end

function TestPlayersFiles.testEverySettingThatIsNotTakenAsWrittenIsNamed()
    local lines = { "# mine", "volum 5", "zoom big", "key Qq rest", "key Q rset", "volume 0.5" }
    write("data/settings.txt", table.concat(lines, "\n") .. "\nvolume 9\n")
    local _, errors = shell.succeed("--headless --frames 1 --data-dir data")
    lu.assertEquals(
        (errors:gsub("data/settings.txt:", "")),
        table.concat({
            "2: passed over: unknown setting 'volum'; did you mean 'volume'?",
            "3: passed over: zoom must be a number",
            "4: passed over: there is no key named 'Qq'",
            "6: volume is a whole percentage from 0 to 100, so this is taken as 0",
            "7: this takes the place of line 6",
            "5: passed over: unknown action 'rset'; did you mean 'rest'?\n",
        }, "\n")
    )
end

function TestPlayersFiles.testScoresThatCannotBeReadAreNotShownAsNone()
    local function story()
        return shell.succeed("--text --seed 1 --data-dir data", "scores"):match("story: ([^\n]*)")
    end
    lu.assertEquals(story(), "none yet")
    write("data/dungeon-scores.txt", "undercroft-scores 2\nstory 900 2026-12-25 1 won\n")
    lu.assertEquals(story(), "dungeon-scores.txt: not scores that this Undercroft can read")
    os.remove(shell.folder .. "/data/dungeon-scores.txt")
    assert(require("engine.storage").makeFolder(shell.folder .. "/data/dungeon-scores.txt"))
    lu.assertStrContains(story(), "dungeon-scores.txt: Is a directory")
end

function TestPlayersFiles.testAnInputScriptTakesOurNamesForKeysAndTrailingComments()
    for typed, plain in pairs({
        ["key Enter down"] = "key Return down",
        ["key ESC up"] = "key Escape up",
        ["key Page  Up down"] = "key PageUp down",
        ["key ← down"] = "key Left down",
        ["key Comma down"] = "key , down",
        ["key Down down # then up"] = "key Down down",
        ["key # down # a symbol"] = "key # down",
        ["touch 1 2 began# here"] = "touch 1 2 began",
    }) do
        local expected = inputScript.parse("1 " .. plain, "keys")
        lu.assertEquals(inputScript.parse("1 " .. typed, "keys"), expected, typed)
    end
    lu.assertEquals(inputScript.parse("1 key Enter up", "keys")[1][1].text, "Return")
    local _, fault = pcall(inputScript.parse, "# caf\233\n1 key \233 down", "keys")
    lu.assertEquals(tostring(fault), "keys:2: this line has text that is not UTF-8")
end

local function recordARun()
    shell.succeed("--text --seed 7 --data-dir data", "north\neast\nwait\n")
    return shell.read(shell.folder .. "/data/runs/run-0001.recording")
end

function TestPlayersFiles.testAPastedOrAnnotatedRecordingVerifies()
    local clean = recordARun()
    for old, new in pairs({
        [" "] = "\u{A0}",
        ["release "] = "Release: ",
        ["seed 7"] = "seed = 7 # the unlucky one",
    }) do
        write("pasted", (clean:gsub(old, new)))
        lu.assertEquals(
            { shell.succeed("replay --verify pasted") },
            { "pasted: verified 3 turns of an unfinished game\n", "" }
        )
    end
end

function TestPlayersFiles.testTheViewerSaysWhereARecordingDiffers()
    write("edited", (recordARun():gsub("\n2 %x+", "\n2 0123456789abcdef")))
    local _, errors = shell.succeed("replay edited --turn 3 --headless --frames 2")
    lu.assertEquals(errors, "edited: turn 2 differs, at 'east'\n")
end
