-- What the users of each release hold must keep working. `make freeze` makes the fixtures.
local lu = require("luaunit")
local shell = require("shell")
local storage = require("engine.storage")

TestReleases = { setUp = shell.setUp, tearDown = shell.tearDown }

local FIXTURES = "tests/fixtures/releases/"

local releases = {}
for version, sum in shell.read("assets/editions/releases.txt"):gmatch("\n([%d.]+) %x+ (%d+)") do
    table.insert(releases, { version = version, sum = sum })
end

---Calls the check with each release's version, and its fixtures in the scratch folder as `old`.
local function forEachRelease(check)
    lu.assertTrue(#releases > 0)
    for _, release in ipairs(releases) do
        shell.copy(FIXTURES .. release.version, "old")
        check(release.version, release.sum)
    end
end

local function read(name)
    return shell.read(shell.folder .. "/" .. name)
end

local function namesIn(folder)
    local names = assert(storage.list(shell.folder .. "/" .. folder))
    table.sort(names)
    return names
end

local function modOptionsFor(recording)
    return ((read(recording):match("\nmods ([^\n]*)") or ""):gsub("%S+", "--mod old/mods/%0"))
end

local function assertRecordingsVerify()
    for _, name in ipairs(namesIn("old/recordings")) do
        local path = "old/recordings/" .. name
        local output, errors =
            shell.succeed(("replay --verify %s %s"):format(path, modOptionsFor(path)))
        lu.assertStrMatches(output, ".*: verified %d+ turns of a[^,]*\n")
        lu.assertEquals(errors, "")
    end
end

local function pictureOf(path, turn, keys)
    shell.write(shell.folder .. "/keys", keys or "")
    local line = "replay %s %s --turn %d --headless --frames 90 --input keys --screenshot shot.png"
    lu.assertEquals(select(2, shell.succeed(line:format(path, modOptionsFor(path), turn))), "")
    return read("shot.png")
end

local function assertRecordingsShow()
    for _, name in ipairs(namesIn("old/recordings")) do
        local path = "old/recordings/" .. name
        local start = pictureOf(path, 1, "5 key Home down\n")
        lu.assertFalse(pictureOf(path, 120) == start, name)
        lu.assertTrue(pictureOf(path, 120, "5 key Home down\n") == start, name)
    end
end

local function assertContinues(name, version)
    local folder = "old/runs/" .. name
    local stem = folder .. "/runs/run-0001"
    local save, recording = read(stem .. ".save"), read(stem .. ".recording")
    local mods = modOptionsFor(stem .. ".recording")
    local play = ("--text --dev --data-dir %s %s"):format(folder, mods)
    local questions = (name == "keeper" and "recall\n" or "")
        .. shell.read(FIXTURES .. "census.txt")
    local facts = {}
    for line in shell.succeed(play, questions):gmatch("[^\n]*\n") do
        local isFact = line:find("^census ") or line:find("^Kept ") or line:find("^Hint")
        facts[#facts + 1] = isFact and line or nil
    end
    lu.assertEquals(table.concat(facts), read(folder .. ".txt"), name)

    local kept = ("%s-%s"):format(stem, version)
    lu.assertTrue(read(kept .. ".save") == save and read(kept .. ".recording") == recording, name)
    local output = shell.succeed(play, ("wait\n"):rep(6) .. ("explore\nattack\n"):rep(5))
    lu.assertEquals(output:find("The timer is for the Old Owl") ~= nil, name == "keeper")
    shell.succeed(("replay --verify %s.recording %s"):format(stem, mods))
end

local function assertRunsContinue(version)
    for _, name in ipairs(namesIn("old/runs")) do
        if not name:find("%.txt$") then
            assertContinues(name, version)
        end
    end
end

local function changeTheRules()
    shell.useCopyOfTree()
    local dungeon = "tree/scripts/games/dungeon/"
    shell.edit(
        dungeon .. "content/monsters/slime.lua",
        "strength = { 2, 4 }",
        "strength = { 5, 6 }"
    )
    shell.edit("tree/scripts/engine/base/lists.lua", "itemScore < best", "itemScore <= best")
    shell.edit(dungeon .. "content/furnishers/scenery.lua", "order = 40", "order = 25")
    shell.edit("tree/scripts/games/asteroids/rules/numbers.lua", "turnRate = 180", "turnRate = 90")
end

function TestReleases.testRecordingsVerifyAndShowHoweverTheRulesChange()
    shell.succeed("--text --seed 1 --data-dir today", "explore\n")
    changeTheRules()
    local status, _, errors = shell.run("replay --verify today/runs/run-0001.recording")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "the content has changed")
    forEachRelease(function()
        assertRecordingsVerify()
        assertRecordingsShow()
    end)
end

function TestReleases.testRunsGoOnWithAllThatWasInThem()
    forEachRelease(assertRunsContinue)
end

function TestReleases.testRunsGoOnHoweverTheRulesChange()
    changeTheRules()
    forEachRelease(assertRunsContinue)
end

function TestReleases.testScoresAndSettingsOpenWhole()
    forEachRelease(function()
        local output = shell.succeed("--text --seed 1 --data-dir old/home", "scores\n")
        lu.assertStrContains(output, read("old/scores.txt"))

        local settings = read("old/home/settings.txt")
        shell.write(shell.folder .. "/keys", "1 key PageDown down\n2 key PageUp down\n")
        shell.succeed("--seed 1 --headless --frames 3 --input keys --data-dir old/home")
        for line in settings:gmatch("\n([^\n]+)") do
            lu.assertStrContains(read("old/home/settings.txt"), line .. "\n")
        end

        local scores = require("engine.state.HighScores")(shell.folder .. "/old/home", "asteroids")
        local best = read("old/home/asteroids-scores.txt"):match("\nstandard (%d+)")
        lu.assertEquals(scores:on("standard")[1].score, tonumber(best))
    end)
end

function TestReleases.testModsPassTheirTestsUnedited()
    forEachRelease(function()
        for _, name in ipairs(namesIn("old/mods")) do
            if storage.list(("%s/old/mods/%s/tests"):format(shell.folder, name)) then
                lu.assertStrContains(shell.succeed("test old/mods/" .. name), " passed, 0 failed")
            end
        end
        -- The keeper's commands work only in a real run.
        local mods = table.concat(namesIn("old/mods"), " old/mods/"):gsub(" old/mods/keeper", "")
        lu.assertStrContains(shell.succeed("check --seeds 1..1 old/mods/" .. mods), ", 0 faults")
    end)
end

local FILES_NAMED = {
    ["keys.txt"] = "1 key Right down\n2 key Right up\n",
    ["touches.txt"] = "10 touch 640 460 began\n11 touch 640 460 ended\n",
    ["packs/readme.txt"] = "",
    ["plain/test_plain.lua"] = [[
        local Scenario, dungeon = require("dungeon.Scenario"), require("dungeon")
        function testSpeed()
            assert(Scenario("@").player:stat("speed") == dungeon.numbers.playerSpeed)
        end]],
    ["Game.codea/Main.lua"] = [[
        function draw() background(40) end
        function testSums()
            _:describe("sums", function() _:test("two", function() _:expect(1 + 1).is(2) end) end)
        end]],
}

function TestReleases.testEachCommandLineOfTheDocsWorks()
    for name, text in pairs(FILES_NAMED) do
        local path = shell.folder .. "/" .. name
        assert(storage.makeFolder(path:match("^(.*)/")))
        shell.write(path, text)
    end
    assert(os.execute(("cd %s && zip -qr Game.zip Game.codea"):format(shell.quote(shell.folder))))
    for line in shell.read(FIXTURES .. "command-lines.txt"):gmatch("\n([^#\n][^\n]*)") do
        shell.succeed(line)
    end
    lu.assertStrContains(read("out.xml"), "<testcase")
end

function TestReleases.testEachEditionIsTheZipThatWasFrozen()
    forEachRelease(function(version, sum)
        local pipe <close> = assert(io.popen(("cksum <assets/editions/%s.zip"):format(version)))
        lu.assertEquals(pipe:read("n"), tonumber(sum))
    end)
end

---A frozen release's number may be claimed only by the rules that made its recordings.
local function assertNumberIsHonest()
    local version = shell.succeed("--version"):match("[%d.]+")
    shell.succeed("--text --seed 1 --data-dir " .. version)
    shell.succeed("asteroids --seed 1 --headless --frames 2 --data-dir " .. version)
    local games = { runs = "won", asteroids = "asteroids" }
    for folder, fixture in pairs(storage.list(FIXTURES .. version) and games or {}) do
        local frozen =
            shell.read(("%s%s/recordings/%s.recording"):format(FIXTURES, version, fixture))
        local today = read(("%s/%s/run-0001.recording"):format(version, folder))
        if today:match("\ncontent (%x+)") ~= frozen:match("\ncontent (%x+)") then
            error(("the rules are no longer those of %s; raise it in release.lua"):format(version))
        end
    end
    return version
end

function TestReleases.testChangedRulesDoNotClaimAReleasedNumber()
    local version = assertNumberIsHonest()
    changeTheRules()
    shell.edit("tree/scripts/engine/base/release.lua", version, releases[1].version)
    lu.assertErrorMsgContains("the rules are no longer those of", assertNumberIsHonest)
end
