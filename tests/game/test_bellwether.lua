local lu = require("luaunit")
local shell = require("shell")

local EXAMPLES = os.getenv("PWD") .. "/scripts/examples/"
local GAME = "--mod " .. shell.quote(EXAMPLES .. "bellwether")
local STORY = { "Dot", "Dawn", "Lantern", "Pedlar", "Warden", "WayDown", "palace" }

---@param text string
---@param source string
local function assertNothingOfTheStory(text, source)
    for _, word in ipairs(STORY) do
        lu.assertNil(text:match("%f[%a]" .. word .. "%f[%A]"), source)
    end
end

TestBellwether = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestBellwether.testTheBotWinsAndItsRecordingVerifies()
    local report = shell.succeed("bot --seeds 1 --jobs 1 --json --record . " .. GAME)
    lu.assertStrContains(report, '"result": "won"')
    shell.succeed("replay --verify story-1.recording " .. GAME)
end

-- It excludes two commands, which a hunt must not give.
function TestBellwether.testAHuntFindsNothing()
    local report = shell.succeed("hunt --seed 1 --trials 200 --jobs 1 --out found " .. GAME)
    lu.assertStrContains(report, " 0 faults")
end

function TestBellwether.testNoFileMentionsTheShippedStory()
    local find = "find %s -name '*.lua' -o -name '*.svg' -o -name '*.tmj'"
    local paths <close> = assert(io.popen(find:format(shell.quote(EXAMPLES .. "bellwether"))))
    local count = 0
    for path in paths:lines() do
        assertNothingOfTheStory(shell.read(path), path)
        count = count + 1
    end
    lu.assertTrue(count > 0)
end

TestAnyCampaign = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestAnyCampaign.testTheBotAndCheckDoWithoutCommandsThatItExcludes()
    shell.copy(EXAMPLES .. "small_game", "supper")
    shell.edit(
        "supper/campaign.lua",
        "lamp = false,",
        'excludes = { command = { "lamp", "kindle" } },'
    )
    -- `check` tries the commands only for a mod that listens.
    shell.write(
        shell.folder .. "/supper/ear.lua",
        'require("dungeon").register.listener("ear", { event = "moved", handle = function() end })'
    )
    shell.succeed("bot --seeds 1 --jobs 1 --mod supper")
    shell.succeed("check --seeds 1 supper")
end

function TestAnyCampaign.testABorrowedThemeGoldAndHelpBringNoStoryWithThem()
    shell.copy(EXAMPLES .. "small_game", "supper")
    shell.edit("supper/levels.lua", "depths = { 1, 1 },", 'depths = { 1, 1 }, theme = "cistern",')
    shell.edit("supper/levels.lua", '"crumb"', '{ "gold", amount = 2 }')
    local told = shell.succeed("--text --seed 1 --mod supper", "look\nhelp")
    lu.assertStrContains(told, "2 gold at")
    assertNothingOfTheStory(told, "text mode")
end
