-- Explore, Fight, Rest and travel do what a careful player would, and the screen tells the truth.
local Driver = require("Driver")
local Scenario = require("games.dungeon.rules.run.Scenario")
local describe = require("games.dungeon.view.describe")
local globals = require("engine.host.globals")
local lu = require("luaunit")
local odds = require("games.dungeon.view.odds")
local registry = require("games.dungeon.rules.registry")
local support = require("support")

local LEGEND = {
    [">"] = "way_down",
    ["^"] = "spikes_up",
    ["~"] = "puddle",
    [";"] = "spores",
    ["$"] = "gold",
    C = "false_chest",
    O = "ogre_cook",
    Y = "gargoyle",
    i = "imp",
    m = "mimic",
    s = "slime",
}

local function scene(picture, ...)
    local scenario = Scenario(picture, LEGEND)
    for _, kind in ipairs({ ... }) do
        scenario.player.inventory:wear(scenario.player.inventory:add(kind))
    end
    scenario.level:reveal()
    return scenario
end

TestCareful = {}

function TestCareful.testExploreStopsBeforeTheFountainsOneDrink()
    local scenario = Scenario("@...{", { ["{"] = "fountain" })
    scenario.player.sheet.health = 3
    scenario:play("explore")
    lu.assertEquals({ scenario.player:tile().x, scenario.player.sheet.health }, { 3, 3 })
    scenario:play("explore")
    lu.assertEquals(scenario.player.sheet.health, scenario.player.sheet.maxHealth)
end

function TestCareful.testTheOddsOwnUpToAPassingBonusAndPromiseNothingOfABoss()
    local scenario = scene("@sO")
    lu.assertNotStrContains(odds.describe(scenario:get("s")), "may not last")
    scenario.player:addStatus("poised", 5)
    lu.assertStrContains(odds.describe(scenario:get("s")), "may not last")
    lu.assertNotStrContains(odds.describe(scenario:get("O")), "wins")
end

function TestCareful.testExploreStopsBeforeItPassesASleeper()
    local scenario = scene("...s..\n@....$")
    scenario:get("s"):addStatus("asleep", 10000)
    scenario:get("s").spotted = true
    scenario:play("explore")
    lu.assertEquals(scenario.player:tile().x, 2)
end

function TestCareful.testAFireproofCoatTakesHerThroughFire()
    local scenario = scene("@..$", "salamander_coat")
    scenario.level:tile(2, 0):pour("fire", 200)
    scenario.level:relight()
    lu.assertEquals(scenario.player:wayToward({ scenario.level:tile(3, 0) }), "east")
end

function TestCareful.testDescendingStopsShortWhileAQuestIsUnfinished()
    local scenario = scene("@...>")
    scenario.level.exit = scenario:get(">"):tile()
    scenario.level.shippedFields = { questId = "overdue_book" }
    scenario.run.quests:start("overdue_book")
    scenario:play("descend")
    lu.assertEquals({ scenario.run.level.depth, scenario.player:tile().x }, { 1, 3 })
    scenario:play("descend")
    lu.assertEquals(scenario.run.level.depth, 2)
end

function TestCareful.testExploreLeavesABreathingChestAlone()
    local scenario = scene(">..@....C")
    scenario.player.inventory:add("key")
    scenario:play("explore")
    scenario:assertPicture(">@......C")
end

function TestCareful.testExploreStopsVisitingWhatNeverStopsAttracting()
    local function always()
        return true
    end
    local cases = {
        shrine = { attracts = true },
        idol = { attracts = true, obstacle = "solid" },
        bell = { attracts = always, obstacle = "solid" },
    }
    for name, fields in pairs(cases) do
        fields.name, fields.sprite = name, "puddle"
        registry:add("thing", name, fields)
        local scenario = Scenario("a..@.....>", { a = name, [">"] = "way_down" })
        scenario:play("explore", "explore")
        scenario:assertPicture("a.......@>")
        lu.assertTrue(scenario.run.turn > 5 and scenario.run.turn < 16, name)
    end
end

function TestCareful.testExploreEndsWithARemarkWhereThereIsNoWayOn()
    local scenario = scene("@...")
    scenario:play("explore")
    lu.assertEquals(scenario:said(), "There is nowhere new that Dot can get to.")
end

function TestCareful.testSheCrossesOnlyTheHazardsThatCannotHarmHer()
    local function reaches(picture, ...)
        local scenario = scene(picture, ...)
        scenario:play("go 4 0")
        lu.assertEquals(scenario:eventsOf("hurt"), {})
        return scenario.player:tile().x == 4
    end
    lu.assertFalse(reaches("@;..."))
    lu.assertTrue(reaches("@;...", "toadstone"))
    lu.assertFalse(reaches("@;.^.", "toadstone"))
    lu.assertTrue(reaches("@;.^.", "toadstone", "wellingtons"))
end

function TestCareful.testSheKeepsFineShoesDryIfThereIsAWayRound()
    local function pointsAfter(picture)
        local scenario = scene(picture, "fine_shoes")
        scenario:play("go 2 0")
        support.assertAt(scenario.player, 2, 0)
        return scenario.player.inventory:find("fine_shoes").points
    end
    lu.assertEquals({ pointsAfter("...\n@~."), pointsAfter("@~.") }, { 20, 19 })
end

function TestCareful.testSheGivesALurkerRoomUnlessSheIsGoingForIt()
    local scenario = scene(".......\n.......\n@..Y...")
    scenario:play("wait", "go 6 0")
    support.assertAt(scenario.player, 6, 0)
    lu.assertEquals(scenario:get("Y").strategy, "perched")
    scenario:play("attack", "attack")
    lu.assertEquals(scenario:get("Y").strategy, "plummeting")
end

function TestCareful.testSheDoesNotWalkOntoAMarkedCell()
    local scenario = scene("@...$")
    scenario:get("$"):threaten({ scenario.level:tile(2, 0) })
    scenario:play("explore")
    scenario:assertPicture(".@..$")
    lu.assertStrContains(scenario:said(), "about to strike there")
end

function TestCareful.testPoisonStopsHerOnlyIfItIsDangerous()
    local function turnsWalked(health)
        local scenario = scene("@........")
        scenario.player.sheet.health = health
        scenario.player:addStatus("poisoned", 6)
        scenario:play("go 8 0")
        return scenario.run.turn
    end
    lu.assertEquals({ turnsWalked(11), turnsWalked(10) }, { 8, 1 })
end

function TestCareful.testSheWillNotRestInSpores()
    local scenario = scene("@;")
    scenario:play("east", "rest")
    lu.assertEquals(scenario.run.turn, 1)
    lu.assertStrContains(scenario:said(), "cannot rest in the cloud of spores")
end

function TestCareful.testFightSaysWhenAMonsterIsOutOfReach()
    local scenario = scene("@.2m")
    scenario:connect(1, 0, "east", "gate")
    scenario:play("wait", "attack")
    lu.assertStrContains(scenario:said(), "Dot knows no way to reach the Mimic.")
end

function TestCareful.testFightStepsOffAMarkedCell()
    local scenario = scene("....\n@..m")
    scenario:get("m"):threaten(scenario:get("m"):tile():ray("west", 3))
    scenario:play("attack")
    scenario:assertPicture("@...\n...m")
end

function TestCareful.testFightAndThrowLeaveASleeperUntilLast()
    local scenario = scene("s@...i")
    scenario:get("s"):addStatus("asleep", 50)
    scenario.player.inventory:add("dart")
    scenario:play("throw dart", "attack")
    support.assertAt(scenario.player, 2, 0)
    lu.assertEquals(scenario:get("s").sheet.health, scenario:get("s").sheet.maxHealth)
end

function TestCareful.testSheGoesRoundASleeperAndStopsShortOfOneThatIsAwake()
    local scenario = scene(".......\n@..s...")
    local slime = scenario:get("s")
    support.always(slime, support.Moves.stay)
    slime:addStatus("stunned", 50)
    scenario:play("wait", "go 6 0")
    support.assertAt(scenario.player, 6, 0)
    slime:removeStatus("stunned")
    scenario:play("go 0 0")
    support.assertAt(scenario.player, 5, 0)
    lu.assertStrContains(scenario:said(), "The Pink Slime is just ahead.")
end

function TestCareful.testSheWillNotRestAlightBesideAPuddle()
    local scenario = scene("@~")
    scenario.player:addStatus("burning", 3)
    scenario:play("rest")
    lu.assertStrContains(scenario:said(), "there is water nearby")
end

function TestCareful.testFightGivesUpOnAMonsterThatKeepsItsDistance()
    local scenario = scene("@..s" .. ("."):rep(60))
    scenario:get("s"):setStrategy("calm")
    for _ = 1, 40 do
        scenario:play("attack")
    end
    lu.assertTrue(scenario.run.turn > 5 and scenario.run.turn < 16)
    lu.assertStrContains(scenario:said(), "The Pink Slime keeps its distance.")
end

TestCareful.testPressesMadeBeforeAMonsterWasSeenAreDropped = Driver.inScene(
    "@........s",
    LEGEND,
    function(driver, app, scenario)
        local function press(times)
            for _ = 1, times do
                app:keyChanged("Right", true)
                app:keyChanged("Right", false)
            end
        end
        press(6)
        local turn = scenario.run.turn
        lu.assertTrue(turn < 6 and scenario:get("s").spotted)
        globals.ElapsedTime = globals.ElapsedTime + 0.5
        press(3)
        lu.assertEquals(scenario.run.turn, turn)
        driver:wait(1)
        press(3)
        lu.assertEquals(scenario.run.turn, turn + 3)
    end
)

TestCareful.testAnItemKeepsItsSlot = Driver.inScene("@.", {}, function(driver, _, scenario)
    local player = scenario.player
    player.sheet.health = 1
    player.inventory:add("tonic")
    player.inventory:add("elixir")
    driver:key("1", "1")
    lu.assertEquals({ player.inventory:count("tonic"), player.inventory:count("elixir") }, { 0, 1 })
    player.sheet.health = 1
    driver:key("2")
    lu.assertFalse(player:carries("elixir"))
end)

TestTruth = {}

function TestTruth.testADefeatOnTheStairsLeavesHerAndHerGoldOnThatLevel()
    local scenario = scene("...@>")
    scenario.player.gold, scenario.player.sheet.health = 100, 1
    scenario.player:addStatus("poisoned", 5)
    scenario:play("east")
    lu.assertEquals({ scenario.level.depth, scenario.player.gold }, { 1, 50 })
    scenario:play("explore")
    lu.assertEquals({ scenario.level.depth, scenario.player.gold }, { 1, 100 })
end

function TestTruth.testStealthLeavesSleepersAndKeepersWhereTheyAre()
    local picture = "@.....Y..\n.........\n.......O."
    local scenario = scene(picture, "shadow_cloak")
    for _ = 1, 10 do
        scenario:play("wait")
        scenario:assertPicture(picture)
    end
    lu.assertNotStrContains(scenario:said(), "soup")
end

function TestTruth.testABossRecoversWhenSheIsDefeated()
    local scenario = scene("@.......O")
    local boss = scenario:get("O")
    boss:hurt(30)
    boss:addStatus("poisoned", 9)
    scenario.player:hurt(999)
    lu.assertEquals({ boss.sheet.health, boss.statuses }, { boss.sheet.maxHealth })
end

function TestTruth.testNoSpeedIsBelowZero()
    local sleeper = scene("@.s"):get("s")
    sleeper:addStatus("asleep", 9)
    lu.assertStrContains(select(2, describe.entity(sleeper)), "speed 0.")
end

function TestTruth.testFirePoisonAndThornsHaveLinesInTheLog()
    local scenario = scene("@s", "thorn_cloak")
    scenario.player:addStatus("poisoned", 2)
    scenario.player:addStatus("burning", 2)
    scenario:roll("low")
    scenario:play("wait")
    lu.assertStrContains(scenario:said(), "Dot takes 2 from fire.\nDot takes 1 from poison.")
    lu.assertStrContains(scenario:said(), "The Pink Slime takes 2 from the thorns.")
end

function TestTruth.testTheOddsSayWhatTheyLeaveOut()
    local scenario = scene("@..is")
    scenario:play("wait")
    lu.assertNotStrContains(odds.describe(scenario:get("i")), "wins")
    lu.assertStrContains(odds.describe(scenario:get("i")), "from afar")
    lu.assertStrMatches(odds.describe(scenario:get("s")), ".*for about %d health.*1 more in sight.")
end

TestNonsense = {}

function TestNonsense.testAValueThatMakesNoSenseIsRefusedInItsTurn()
    local cases = {
        ["run.kills = 0.5"] = "kills must be a whole number",
        ["run.defeats = -1"] = "defeats must be a whole number, 0 or more",
        ["run.turn = 0 / 0"] = "turn must be a whole number",
        ["run.mode = 'easy\\n'"] = "unknown mode",
        ["run.result = 'drawn'"] = "unknown result",
        ["run.level.depth = 1.5"] = "depth must be a whole number",
        ["run.level.start.x = 4"] = "'x' cannot be set",
        ["run:after(3, {})"] = "an event must be a table with a type",
        ["run.player.inventory:add('dart').count = 1 / 3"] = "count must be a whole number",
        ["run.level:entities('gold')[1].amount = 2.5"] = "amount must be a whole number",
        ["slime:addStatus('held', 2) slime.statuses.held.turns = 0.5"] = "turns must be a whole",
        ["slime.sheet.health = 1.5"] = "the Pink Slime's health must be a whole number",
        ["slime.sheet.maxHealth = 0"] = "maxHealth must be a whole number, 1 or more",
        ["slime.kind = 'barrel'"] = "the Pink Slime cannot become 'barrel'",
        ["slime.strategy = 'nsty'"] = "did you mean 'nasty'?",
        ["slime.name = {}"] = "name needs a string, not table",
    }
    local show = require("engine.mods.facade").show
    for source, complaint in pairs(cases) do
        local scenario = scene("@.$s")
        local names = { run = show(scenario.run), slime = show(scenario:get("s")) }
        local action = assert(load(source, source, "t", names))
        lu.assertErrorMsgContains(complaint, scenario.run.happen, scenario.run, action)
    end
end

function TestNonsense.testASheetMayPassThroughAFraction()
    local scenario = scene("@")
    scenario.run:happen(function()
        local sheet = require("engine.mods.facade").show(scenario.player).sheet
        sheet.health = sheet.health / 3
        sheet.health = sheet.health // 1
    end)
    lu.assertEquals(tostring(scenario.player.sheet.health), "6")
end
