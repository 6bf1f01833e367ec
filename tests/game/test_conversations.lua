-- A mod's characters, written with what `dungeon.staging` offers.
local lu = require("luaunit")
local shell = require("shell")

TestConversations = { setUp = shell.setUp, tearDown = shell.tearDown }

local FERRYMAN = [[
dungeon.register.thing("ferryman", { name = "Ferryman", sprite = "pedlar", obstacle = "solid" })
]]

local function assertPasses(source, test)
    shell.mod("m", "m", {
        ["m.lua"] = 'local staging = require("dungeon.staging")\n' .. FERRYMAN .. source,
        ["tests/test_m.lua"] = [[
            local lu = require("luaunit")
            local scenario = require("dungeon.Scenario")("L@k", { L = "ferryman", k = "key" })
            TestFerryman = {}
            function TestFerryman.testTalk()
        ]]
            .. test
            .. "\nend",
    })
    lu.assertStrContains(shell.succeed("test m"), "1 passed")
end

function TestConversations.testAQuestGiverStillNeedsNoAnswers()
    assertPasses(
        [[
        dungeon.register.quest("fare", { name = "Fare", description = "Find a key." })
        local lines = { asking = "Key?", waiting = "Well?", thanking = "Ta.", after = "Bye." }
        staging.questGiver("ferryman", "fare", lines, function(player)
            return player:carries("key")
        end)
    ]],
        [[
        scenario:play("west", "west", "east", "west", "west", "west")
        lu.assertStrMatches(scenario:said(), ".*Key%?.*Well%?.*Ta%..*Quest completed.*Bye%..*")
    ]]
    )
end

function TestConversations.testTextModePrintsAQuestionOnce()
    local scenes = [[require("dungeon.staging").conversation("ferryman", {
        { says = "Crossing?", answers = { { label = "Yes", reply = "Hop in." } } },
    })]]
    local game =
        shell.smallCampaign():gsub('"@...X", legend = {', '"L@..X", legend = { L = "ferryman",')
    shell.newMod("m", { ["m.lua"] = FERRYMAN .. scenes, ["campaign.lua"] = game })
    local output = shell.succeed("--text --seed 1 --mod m --data-dir data", "west\nchoose 1\n")
    lu.assertEquals(select(2, output:gsub("Crossing%?", "")), 1)
    lu.assertStrContains(output, "Hop in.")
end
