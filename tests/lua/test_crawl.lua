local GameRunner = require("games.dungeon.rules.run.GameRunner")
local PlayScreen = require("games.dungeon.view.PlayScreen")
local Scenario = require("games.dungeon.rules.run.Scenario")
local lists = require("engine.base.lists")
local lu = require("luaunit")

TestCrawl = {}

local function crawlAfter(run, events)
    local function nothing() end
    local app = { options = {}, chronicle = { meet = nothing }, top = nothing }
    local screen = PlayScreen(app, { run = run })
    screen:show(events)
    local texts = lists.map(screen.floater.lines, function(entry)
        return entry.text
    end)
    return table.concat(texts, "\n")
end

function TestCrawl.testEachLevelIsAnnouncedInTheCrawl()
    local run = GameRunner(1, "story")
    lu.assertStrContains(crawlAfter(run, run:begin()), "Depth 1: The Cellars")
    local events = run:happen(function()
        run:descend()
    end)
    lu.assertStrContains(crawlAfter(run, events), "Depth 2: The Cellars")
end

function TestCrawl.testARoundOfCombatIsToldInTheCrawl()
    local run = Scenario("@T", { T = "troll" }).run
    lu.assertStrMatches(crawlAfter(run, run:perform("east")), ".*Dot %a+ the Troll.*")
end

local function said(text, tone)
    return { type = "message", text = text, tone = tone }
end

function TestCrawl.testHintsLeaveRoomForNews()
    local events = { said("Loot", "good"), said("A", "hint"), said("B", "hint"), said("C", "hint") }
    lu.assertEquals(crawlAfter(Scenario("@.").run, events), "C\nB\nLoot")
end

function TestCrawl.testARemarkIsShownOnce()
    local events = { said("No.", "quiet"), said("Nor that.", "quiet"), said("No.", "quiet") }
    lu.assertEquals(crawlAfter(Scenario("@.").run, events), "No.\nNor that.")
end

function TestCrawl.testTheFirstOfEachKindOfGearSaysWhatItDoes()
    local run = Scenario("@ddt", { d = "dagger", t = "tonic" }).run
    local events = {}
    for _ = 1, 3 do
        lists.extend(events, run:perform("east"))
    end
    local _, mentions = crawlAfter(run, events):gsub("%+1 strength, %+2 speed", "")
    lu.assertEquals(mentions, 1)
end
