-- Conversations with choices, as the shipped characters have them.
local Scenario = require("games.dungeon.rules.run.Scenario")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local lu = require("luaunit")

local function labelsOf(scenario)
    local question = scenario.run.choices:current()
    return lists.map(question and question.options or {}, function(option)
        return option.label
    end)
end

TestConversation = {}

local function widow()
    local scenario = Scenario("B@W\n...", { B = "bailiff", W = "widow" })
    scenario:play("west", "east")
    return scenario
end

function TestConversation.testTheFirstSceneThatAppliesOpensIt()
    local scenario = Scenario("B@W", { B = "bailiff", W = "widow" })
    scenario:play("east")
    lu.assertStrContains(scenario:said(), "I have moved.")
    lu.assertEquals(labelsOf(scenario), {})
    scenario:play("west", "east")
    lu.assertStrContains(scenario.run.choices:current().prompt, 'Widow: "It is all in the teapot')
end

function TestConversation.testAnAnswerIsOfferedOnlyWhileItApplies()
    local scenario = widow()
    lu.assertEquals(labelsOf(scenario), { "Take the teapot", "Pay it with 200 oil" })
    scenario.player.oil = 10
    lu.assertEquals(labelsOf(scenario), { "Take the teapot" })
end

function TestConversation.testItLapsesWhenSheWalksAwayAndCanBeHadAgain()
    local scenario = widow()
    scenario:play("south", "north", "choose 1")
    lu.assertEquals(scenario.player.gold, 0)
    scenario:play("east", "choose 1")
    lu.assertEquals(scenario.player.gold, 90)
end

function TestConversation.testAskingTwiceIsAnsweredOnce()
    local scenario = widow()
    scenario:play("east", "choose 1", "choose 1")
    lu.assertEquals(scenario.player.gold, 90)
end

function TestConversation.testASceneBeckonsOnce()
    local scenario = Scenario("B@W", { B = "bailiff", W = "widow" })
    local function isBeckoning()
        return scenario:get("W"):attracts(scenario.player)
    end
    lu.assertFalse(isBeckoning())
    scenario:play("west")
    lu.assertTrue(isBeckoning())
    scenario:play("east")
    lu.assertFalse(isBeckoning())
end

function TestConversation.testAnAnswerMayLeadToAnotherScene()
    local scenario = Scenario("L@", { L = "sheriff" })
    scenario:play("west", "west", "choose 1")
    lu.assertStrContains(scenario:said(), "changes places")
end

function TestConversation.testALeadToNoSceneIsAFault()
    local staging = library.shipped:require("dungeon.staging")
    local scenes = { { says = "Well?", answers = { { label = "Why?", leadsTo = "nowhere" } } } }
    lu.assertErrorMsgContains("no scene has that id", staging.conversation, "statue", scenes)
end
