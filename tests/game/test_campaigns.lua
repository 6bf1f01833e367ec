-- A mod as a whole game.
local lu = require("luaunit")
local shell = require("shell")

local WALK = ("east\n"):rep(4)

local function campaignMod(id, fields, files, manifest)
    files = files or {}
    files["campaign.lua"] = shell.smallCampaign(fields)
    shell.newMod(id, files, manifest)
end

local function saying(words)
    local source = [[dungeon.register.listener("say", { event = "turnEnded",
        handle = function(_, run) run:say("%s") end })]]
    return source:format(words)
end

TestCampaigns = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestCampaigns.testItHasItsOwnHeroEndingAndScores()
    campaignMod("errand", "score = function(run, usual) return run.turn + 100 end")
    local output = shell.succeed("--text --seed 1 --mod errand --data-dir data", WALK .. "scores\n")
    lu.assertStrContains(output, "The Errand: seed 1")
    lu.assertStrContains(output, "Hob is done. Score 104")
    lu.assertStrContains(output, "Number 1 on the story board.")
    lu.assertNotStrContains(output, "Depth")
    lu.assertNotStrContains(output, "Lantern")
    lu.assertStrContains(shell.read(shell.folder .. "/data/dungeon-errand-game-scores.txt"), "104")
    lu.assertStrContains(
        shell.succeed("--text --seed 1 --data-dir data", "scores\n"),
        "story: none"
    )
end

function TestCampaigns.testAHuntAsksForItsScore()
    campaignMod("errand", "score = function(run) return run.turn / 2 end")
    local status, _, errors =
        shell.run("hunt --mod errand --trials 40 --seed 1 --jobs 1 --out found")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "a campaign's score")
end

function TestCampaigns.testTheSunComesUpOnlyIfItSaysSo()
    local steps = {}
    for step = 1, 4 do
        steps[step] = ("%d key Right down\n%d key Right up\n"):format(30 * step, 30 * step + 1)
    end
    shell.write(shell.folder .. "/keys", table.concat(steps))
    local pictures = {}
    for index, fields in ipairs({ "", "sunrise = false", "sunrise = true" }) do
        campaignMod("errand", fields)
        local command = "--headless --seed 1 --mod errand --input keys --frames 600 --data-dir d%d"
        shell.succeed(command:format(index) .. " --screenshot end.png")
        pictures[index] = shell.read(shell.folder .. "/end.png")
    end
    lu.assertEquals({ pictures[1] == pictures[2], pictures[1] == pictures[3] }, { true, false })
end

function TestCampaigns.testTheShippedGameIsTheSameWithAnotherInstalled()
    local hog = [[dungeon.register.monster("hog", { name = "Hog", sprite = "boar",
            depths = { 1, 10 }, frequency = 9999, health = { 1, 1 }, strength = { 1, 1 },
            speed = { 1, 1 } })
        dungeon.register.furnisher("mess", { order = 1, furnish = error })]]
    campaignMod("errand", "", { ["hog.lua"] = hog, ["say.lua"] = saying("Oink") })
    local alone = shell.succeed("map --seeds 1..2 --depth 3")
    lu.assertEquals(shell.succeed("map --seeds 1..2 --depth 3 --mod errand --campaign dawn"), alone)
    shell.copy(shell.folder .. "/errand", "data/mods/errand")
    lu.assertNotStrContains(shell.succeed("--text --seed 1 --data-dir data", "wait\n"), "Oink")
    lu.assertNotStrContains(shell.read(shell.folder .. "/data/runs/run-0001.save"), "tainted")
    lu.assertStrContains(shell.succeed("--text --campaign game --data-dir data", "wait\n"), "Oink")
end

function TestCampaigns.testAModAddsToTheCampaignThatItRequiresAndTaintsIt()
    campaignMod("errand")
    shell.newMod("extra", { ["say.lua"] = saying("Moo") }, 'requires = { "errand" }')
    shell.newMod("other", { ["say.lua"] = saying("Baa") })
    local mods = "--text --seed 1 --mod other --mod errand --mod extra"
    local output = shell.succeed(mods, WALK)
    lu.assertStrContains(output, "Moo")
    lu.assertNotStrContains(output, "Baa")
    lu.assertStrContains(output, "on the modded board")
    output = shell.succeed(mods .. " --campaign dawn", "wait\n")
    lu.assertStrContains(output, "Baa")
    lu.assertNotStrContains(output, "Moo")
end

function TestCampaigns.testOnlyWhatItIncludesTurnsUp()
    local hall = [[dungeon.replace.layout("lane", { name = "Hall", depths = { 1, 2 },
        build = function(maker) maker:rectangle(1, 1, 5, 5) maker:rectangle(9, 1, 25, 20) end })]]
    -- On depth 2, a slime could bring a group with it.
    local function kindsWith(includes)
        local fields = 'numbers = { lastDepth = 2 }, goal = "end", includes = ' .. includes
        campaignMod("errand", fields, { ["hall.lua"] = hall })
        local kinds = {}
        local things = shell.succeed("map --seeds 1 --depth 2 --json --mod errand")
        for kind in things:match('"things".*'):gmatch('"kind": "(.-)"') do
            kinds[kind] = true
        end
        return kinds
    end
    local few = kindsWith('{ furnisher = { "exit", "monsters" }, monster = { "slime" } }')
    lu.assertEquals(few, { slime = true, ["errand:end"] = true })
    lu.assertTrue(kindsWith('{ campaign = { "dawn" } }').chest)
end

function TestCampaigns.testWhatItExcludesIsGone()
    campaignMod("errand", 'lamp = false, excludes = { command = { "shove" } }')
    local _, output, errors = shell.run("--text --seed 1 --mod errand", "shove east\nhelp\n")
    lu.assertStrContains(errors, "unknown command 'shove'")
    lu.assertNotStrContains(output, "shove DIRECTION")
    lu.assertNotStrContains(output, "Oil")
end

function TestCampaigns.testMistakesAreNamed()
    campaignMod("errand", 'includes = { monster = { "slim" }, monsters = {} }')
    shell.edit("errand/campaign.lua", "lastDepth = 1", "lastDepth = 1, lastDepht = 2")
    local status, _, errors = shell.run("check errand")
    lu.assertEquals(status, 1)
    for _, meant in ipairs({ "slime", "monster", "lastDepth" }) do
        lu.assertStrContains(errors, ("did you mean '%s'?"):format(meant))
    end
end

function TestCampaigns.testEachCommandTakesOneAndRefusesAnUnknownName()
    campaignMod("errand")
    shell.newMod("extra", {}, 'requires = { "errand" }')
    local commands = {
        "bot --seeds 1 --json",
        "map --seeds 1",
        "check",
        "hunt --trials 40 --seed 1 --jobs 1 --out found",
        "compare --seeds 1..2 --mod extra --against errand",
    }
    for _, command in ipairs(commands) do
        shell.succeed(command .. " --mod errand --campaign game")
        local status, _, errors = shell.run(command .. " --mod errand --campaign gam")
        lu.assertEquals(status, 2, command)
        lu.assertStrContains(errors, "did you mean 'errand:game'?")
    end
    lu.assertStrContains(select(3, shell.run("compare --seeds 1 --mod errand")), "--against too")
    lu.assertEquals(shell.run("--text --mod errand --hero wick"), 2)
end

function TestCampaigns.testARunIsResumedAndVerifiedInItsOwnCampaign()
    campaignMod("errand")
    shell.copy(shell.folder .. "/errand", "data/mods/errand")
    shell.succeed("--text --campaign game --data-dir data", "east\n")
    shell.succeed("--text --data-dir data", "wait\nwait\n")
    local output = shell.succeed("--text --campaign game --data-dir data", "status\n")
    lu.assertStrContains(output, "turn=1 ")
    shell.succeed("replay --verify --data-dir data data/runs/run-000?.recording")
end

function TestCampaigns.testTheTutorialReachesAPackedGame()
    local page = shell.read("docs/campaigns.md")
    shell.succeed(page:match("\nundercroft (new%-mod [^\n]*)"))
    for name, contents in page:gmatch("Save this as `(.-)`.-```lua\n(.-)```") do
        shell.write(shell.folder .. "/" .. name, contents)
    end
    shell.edit("supper/levels.lua", "#####,", "#####}")
    shell.edit("supper/levels.lua", "legend = {", "legend = {" .. page:match("```legend\n(.-)\n"))
    local ran = 0
    for arguments in page:match("\n## 4%..-```sh(.-)```"):gmatch("undercroft ([^\n]*)") do
        shell.succeed((arguments:gsub("%-%-seconds %d+", "--trials 50 --seed 1 --jobs 1")))
        ran = ran + 1
    end
    lu.assertEquals(ran, 3)
    local output = shell.succeed("--text --seed 1 --mod supper-0.1.zip", "journal\n")
    lu.assertStrContains(output, "Friends: Pip has met nobody.")
end

TestDisplays = { setUp = shell.setUp, tearDown = shell.tearDown }

local DISPLAYS = [[
    dungeon.register.meter("pluck", { name = "Pluck", description = "Of {hero}.", sprite = "heart",
        read = function(run) return run.turn, 9 end })
    dungeon.register.meter("mood", { name = "Mood", sprite = "heart",
        read = function(run) return run.turn > 0 and run:setting("mood") or nil end })
    dungeon.register.page("notes", { name = "Notes", entries = function(run)
        return { { title = "Turn " .. run.turn, text = "100% {their} own." } } end })
    dungeon.register.setting("mood", { name = "Mood", options = { "glad", "sad" } })
]]

function TestDisplays.testTextModeShowsMetersAndPages()
    campaignMod("errand", "", { ["displays.lua"] = DISPLAYS })
    local output = shell.succeed("--text --seed 1 --mod errand", "east\njournal\n")
    lu.assertStrContains(output, "Pluck 0/9\n")
    lu.assertStrContains(output, "Pluck 1/9  Mood: glad\n")
    lu.assertStrContains(output, "Pluck (1 / 9). Of Hob.")
    lu.assertStrContains(output, "Notes:\nTurn 1. 100% his own.")
end

function TestDisplays.testASettingIsKeptAndItsChangeIsRecorded()
    campaignMod("errand", "", { ["displays.lua"] = DISPLAYS })
    local game = "--text --mod errand --data-dir data"
    local output, errors = shell.succeed(game, "east\nset mood sda\nset mood sad\nwait\n")
    lu.assertStrContains(errors, "unknown option 'sda'")
    lu.assertStrContains(output, "Mood: sad")
    lu.assertStrContains(shell.read(shell.folder .. "/data/settings.txt"), "option errand:mood sad")
    lu.assertStrContains(shell.succeed(game .. " --seed 2", "east\n"), "Mood: sad")
    shell.succeed("replay --verify --mod errand --data-dir elsewhere data/runs/run-000?.recording")
end

function TestDisplays.testCheckFindsOnesThatMakeNoSense()
    shell.newMod("odd", {
        ["odd.lua"] = [[
            dungeon.register.meter("m", { name = "M", sprite = "heart",
                read = function() return 0 / 0, 1 end })
            dungeon.register.page("p", { name = "P", entries = function() return { "x" } end })
            dungeon.register.setting("s", { name = "S", options = { "a b", "c" } })
            dungeon.register.animation("slime", { sprite = "slime", frames = { "slme" } })
        ]],
    })
    local errors = select(3, shell.run("check odd"))
    for _, words in ipairs({ "two numbers", "with a title", "not 'a b'", "sprite 'slme'" }) do
        lu.assertStrContains(errors, words)
    end
end
