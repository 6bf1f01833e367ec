-- Arenas in real levels, the bot's tricks in them, and the chase that ends the game.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local Outlook = require("games.dungeon.bot.screen.Outlook")
local Scenario = require("games.dungeon.rules.run.Scenario")
local lu = require("luaunit")
local stage = require("stage")
local tricks = require("games.dungeon.bot.tricks")

local function begun(seed, depth)
    local run = GameRunner(seed, "story")
    run:begin(depth)
    return run, run.level:entities("boss")[1]
end

TestArenas = {}

local SEEDS = {
    ogre_cook = { seed = 1, depth = 3 },
    moth_duchess = { seed = 3, depth = 3 },
    rat_king = { seed = 1, depth = 6 },
    old_dragon = { seed = 2, depth = 6 },
    diva = { seed = 1, depth = 9 },
    frost_knight = { seed = 3, depth = 9 },
    warden = { seed = 1, depth = 10 },
}

local function assertEveryWayIsBolted(run, boss)
    for _, way in ipairs(run.level:entities("way_down")) do
        lu.assertEquals(way:tile():room(), boss:tile():room())
        way:tile():neighbor("west"):moveEntity(run.player)
        lu.assertFalse(run.player:canStep(way:tile()))
    end
end

for kind, case in pairs(SEEDS) do
    -- With the strength that she starts with, and no oil.
    TestArenas["test_the_trick_alone_beats_" .. kind] = function()
        local run, boss = begun(case.seed, case.depth)
        local level, player, memory = run.level, run.player, {}
        lu.assertEquals(boss.kind, kind)
        assertEveryWayIsBolted(run, boss)
        for _, monster in ipairs(level:entities("monster")) do
            if monster:tile():room() ~= boss:tile():room() then
                monster:remove()
            end
        end
        level:freeTileNear(boss:tile():room():center()):moveEntity(player)
        run.usesLamp, player.oil = false, 0
        player.sheet.maxHealth = 500
        for _ = 1, 400 do
            if boss:exists() then
                player.sheet.health = 500
                run:perform(tricks.choose(Outlook(run), memory) or "wait")
            end
        end
        lu.assertFalse(boss:exists())
    end
end

function TestArenas.testAPitOnASideLevelDoesNotSkipTheBoss()
    local run = begun(1, 3)
    run:happen(function()
        run:travel("smugglers_den")
    end)
    run:happen(function()
        run.level:spawn("pit", run.player:tile():neighbor("east"))
        run.level:connect(run.player:tile(), run.player:tile():neighbor("east"), "open")
    end)
    run:perform("east")
    run:perform("east")
    lu.assertTrue(stage.lossOf(run.player) > 0)
    lu.assertEquals(run.level.depth, 3)
end

TestChase = {}

local function lifted()
    local row = ("."):rep(40)
    local scenario = Scenario(("%s..\n%s@L\n%s.."):format(row, row, row), { L = "dawn_lantern" })
    scenario.player.sheet.health, scenario.player.sheet.maxHealth = 56, 56
    scenario.player.sheet.armour = 10
    scenario:play("east")
    return scenario, scenario.player
end

function TestChase.testTheLanternMustBeCarriedToTheStair()
    local scenario = lifted()
    lu.assertNil(scenario.run.result)
    lu.assertEquals(scenario.player:rangeTo(scenario.level:entities("way_out")[1]), 30)
    for _ = 1, 50 do
        if not scenario.run.result then
            scenario:play(tricks.choose(Outlook(scenario.run), {}))
        end
    end
    lu.assertEquals({ scenario.run.result, scenario.run.score.defeats }, { "won", 0 })
    lu.assertStrContains(scenario:said(), "The roof cracks!")
    lu.assertStrContains(scenario:said(), "A shade drops into the way.")
end

local function turnsUntilDefeat(scenario)
    local start, defeats = scenario.run.turn, scenario.run.score.defeats
    while scenario.run.score.defeats == defeats and scenario.run.turn < start + 40 do
        scenario:play("wait")
    end
    return scenario.run.turn - start
end

function TestChase.testTheNightTakesItBackFromOneWhoDawdlesAndThenGivesALongerStart()
    local scenario, player = lifted()
    local first = turnsUntilDefeat(scenario)
    lu.assertTrue(first < 15)
    lu.assertEquals(scenario.level:entities("way_out"), {})
    lu.assertNotNil(scenario.level.exit:find("dawn_lantern"))
    stage.wait(scenario, 4)
    lu.assertEquals(scenario.level.exit:amountOf("nightfall"), 0)
    scenario.level.exit:neighbor("west"):moveEntity(player)
    scenario:play("east")
    lu.assertTrue(turnsUntilDefeat(scenario) > first)
end
