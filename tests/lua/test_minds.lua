-- What monsters do beyond their strategies: temper, venom, solidarity, boredom and friendship.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local Scenario = require("games.dungeon.rules.run.Scenario")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local support = require("support")

local function waits(scenario, turns)
    for _ = 1, turns do
        scenario:play("wait")
    end
end

local function calm(...)
    for _, monster in ipairs({ ... }) do
        monster:setStrategy("calm")
        monster.sheet.health, monster.sheet.maxHealth = 50, 50
    end
end

TestPoison = {}

local function poisoned(turns)
    local scenario = Scenario("@.")
    scenario.player:addStatus("poisoned", turns)
    return scenario, scenario.player
end

function TestPoison.testItDoesDamageOverTurnsAndWearsOff()
    local scenario, player = poisoned(3)
    scenario:play("east", "west")
    lu.assertEquals(player.sheet.health, 18)
    scenario:play("east", "west", "east")
    lu.assertEquals(player.sheet.health, 17)
end

function TestPoison.testAnAntidoteCuresIt()
    local scenario, player = poisoned(10)
    player:receive("antidote")
    scenario:play("use antidote", "east", "west")
    lu.assertEquals({ player.sheet.health, player:carries("antidote") }, { 20, false })
end

TestMinds = {}

function TestMinds.testACalmMonsterThatIsStruckIsEnragedAndTurnsNasty()
    local scenario = Scenario("@s...", { s = "slime" })
    calm(scenario:get("s"))
    scenario:play("east")
    lu.assertEquals(scenario:get("s").strategy, "nasty")
    lu.assertStrContains(scenario:said(), "The Pink Slime is enraged!")
end

function TestMinds.testAVenomousMonsterAttacksUntilItHasPoisonedDotThenFlees()
    local scenario = Scenario("@p........", { p = "poison_frog" })
    scenario:roll("high", "high", "low")
    waits(scenario, 2)
    lu.assertEquals(
        { #scenario:eventsOf("attacked"), scenario.player:hasStatus("poisoned") },
        { 2, false }
    )
    waits(scenario, 5)
    lu.assertEquals(
        { #scenario:eventsOf("attacked"), scenario.player:hasStatus("poisoned") },
        { 3, true }
    )
    lu.assertTrue(scenario:get("p"):rangeTo(scenario.player) > 2)
end

function TestMinds.testABeeDiesAfterItsSting()
    local scenario = Scenario("@e", { e = "bee" })
    scenario:roll("high", "low")
    waits(scenario, 1)
    lu.assertTrue(scenario:get("e"):exists())
    waits(scenario, 1)
    lu.assertEquals(
        { scenario:get("e"):exists(), scenario.player.sheet.health < 20 },
        { false, true }
    )
end

function TestMinds.testThoseOfItsKindNearbyJoinInWhenOneAttacks()
    local legend = { a = "ankle_biter", b = "ankle_biter", c = "ankle_biter", s = "slime" }
    local scenario = Scenario("@a..bs..........c", legend)
    calm(scenario:get("a"), scenario:get("b"), scenario:get("c"), scenario:get("s"))
    waits(scenario, 1)
    local tempers =
        { scenario:get("b").strategy, scenario:get("s").strategy, scenario:get("c").strategy }
    lu.assertEquals(tempers, { "nasty", "calm", "calm" })
end

function TestMinds.testAFollowerGetsBoredAndWandersOff()
    local scenario = Scenario("@..s" .. ("."):rep(20), { s = "slime" })
    calm(scenario:get("s"))
    waits(scenario, 20)
    lu.assertEquals(scenario:get("s"):rangeTo(scenario.player), 3)
    waits(scenario, 14)
    lu.assertTrue(scenario:get("s"):rangeTo(scenario.player) > 9)
end

function TestMinds.testAFightKeepsAMonsterInterested()
    local scenario = Scenario("@s", { s = "slime" })
    scenario.player.sheet.health, scenario.player.sheet.maxHealth = 500, 500
    waits(scenario, 40)
    lu.assertEquals(#scenario:eventsOf("attacked"), 40)
end

TestFriends = {}

local function led(picture)
    local scenario = Scenario(picture, { g = "pathfinder", [">"] = "way_down" })
    scenario.level.exit = scenario:get(">"):tile()
    return scenario
end

function TestFriends.testAGuideLeadsAndWaitsWhenDotFallsBehind()
    local scenario = led("@g.........>")
    waits(scenario, 8)
    lu.assertEquals(scenario:picture(), "@....g.....>")
    scenario:play("east", "east")
    scenario:assertPicture("..@....g...>")
end

function TestFriends.testThePathFinderGoesDownTheWayDownAndIsGone()
    local scenario = led("@g..>")
    waits(scenario, 3)
    lu.assertFalse(scenario:get("g"):exists())
end

function TestFriends.testTheWispLeadsToItsFindAndGoesOut()
    local scenario = Scenario("@w....$", { w = "wisp", ["$"] = "gold" })
    support.setShipped(scenario:get("w"), "goal", scenario:get("$"):tile())
    waits(scenario, 3)
    scenario:assertPicture("@...w.$")
    waits(scenario, 1)
    scenario:assertPicture("@.....$")
end

local function withHound(picture, legend)
    legend.C, legend.D = "cage", "hound"
    local scenario = Scenario(picture, legend)
    scenario.player:receive("key")
    scenario:play("west")
    return scenario, scenario.level:entities("hound")[1]
end

function TestFriends.testTheCompanionSwapsPlacesRatherThanBlocking()
    local scenario = withHound("C@...", {})
    lu.assertEquals(scenario:picture(), "C@D..")
    scenario:play("east")
    lu.assertEquals(scenario:picture(), "CD@..")
    lu.assertEquals(scenario:eventsOf("attacked"), {})
end

function TestFriends.testTheCompanionFollowsDot()
    local scenario, hound = withHound("C@.........", {})
    scenario:play("go 7 0")
    lu.assertEquals({ scenario.player:tile().x, hound:rangeTo(scenario.player) }, { 7, 2 })
end

function TestFriends.testTheCompanionFightsForHer()
    local scenario, hound = withHound("#s.\nC@.", { s = "slime" })
    scenario:get("s").sheet.health = 50
    waits(scenario, 4)
    local bites = lists.filter(scenario:eventsOf("attacked"), function(event)
        return event.attacker == hound and event.defender == scenario:get("s")
    end)
    lu.assertTrue(#bites > 0)
end

function TestFriends.testTheCompanionFollowsHerBetweenLevels()
    local scenario = withHound("#>#\nC@.", { [">"] = "way_down" })
    scenario:play("north")
    local hounds = scenario.level:entities("hound")
    lu.assertEquals({ scenario.level.depth, #hounds }, { 2, 1 })
    lu.assertEquals(hounds[1]:rangeTo(scenario.player), 1)
end

function TestFriends.testTheCompanionComesToASideLevelAndBackButOnlyOnce()
    local scenario = withHound("C@...", {})
    local run = scenario.run
    local side = lists.find(registry:all("place"), function(place)
        return place.side
    end)
    run:happen(function()
        run:travel(side.id)
    end)
    lu.assertEquals(#run.level:entities("hound"), 1)
    run:happen(function()
        run:ascend()
    end)
    lu.assertEquals(#run.level:entities("hound"), 1)
end

function TestFriends.testTheCompanionStepsOffMarksAndKeepsOutOfPits()
    local scenario, hound = withHound("##.#\nC@.O", { O = "pit" })
    scenario:play("shove east")
    lu.assertTrue(hound:exists())
    scenario:get("O"):threaten({ hound:tile() })
    scenario:play("wait")
    support.assertAt(hound, 2, 1)
end

function TestFriends.testOneWhoNeverMovesCannotBarADoorThatSwingsShut()
    local scenario = Scenario("@22", {})
    scenario:connect(0, 0, "east", "one_way_door")
    support.always(scenario.level:spawn("slime", scenario.level:tile(1, 0)), support.Moves.stay)
    scenario:play("east", "east")
    support.assertAt(scenario.player, 1, 0)
end

TestQuests = {}

function TestQuests.testTheLibrarianWantsHerBookFoundAndRewardsIt()
    local scenario = Scenario("L@b", { L = "librarian", b = "lost_book" })
    scenario:play("west", "west")
    lu.assertEquals(
        { scenario.run.quests:stateOf("overdue_book"), scenario.player.gold },
        { {}, 0 }
    )
    lu.assertStrContains(scenario:said(), "Do find it.")
    lu.assertNil(scenario.run.choices:current())
    scenario:play("east", "west", "west", "choose 1", "west")
    local player = scenario.player
    lu.assertEquals(
        { player.gold, player:carries("scroll_polish"), player:carries("lost_book") },
        { 40, true, false }
    )
end

function TestQuests.testAQuestLeftBehindIsOver()
    local scenario = Scenario("L@>", { L = "librarian", [">"] = "way_down" })
    scenario:play("west", "east")
    lu.assertEquals(scenario.run.quests:stateOf("overdue_book"), { isDone = true, isFailed = true })
end

function TestQuests.testTheBeekeeperTakesTheCombFromTheBrokenHive()
    local scenario = Scenario("L@Q", { L = "beekeeper", Q = "beehive" })
    scenario:get("Q").sheet.health = 1
    scenario:roll("low")
    scenario:play("east", "east", "west", "west", "west", "choose 1")
    lu.assertTrue(scenario.player:carries("elixir") and not scenario.player:carries("honeycomb"))
end

function TestQuests.testTheCombOutlastsAHiveThatBurns()
    local scenario = Scenario("@...Q", { Q = "beehive" })
    scenario.player:receive("fire_flask")
    scenario:play("throw fire_flask 4 0")
    waits(scenario, 12)
    lu.assertNotNil(scenario.level:tile(4, 0):find("honeycomb"))
end

function TestQuests.testTheLamplighterWaitsForEveryBrazier()
    local scenario = Scenario("#U#\nL@U", { L = "lamplighter", U = "brazier" })
    scenario:play("north", "choose 1", "west", "west", "choose 1")
    lu.assertEquals(scenario.player.sheet.strength, 4)
    scenario:play("east", "choose 1", "west", "choose 1")
    lu.assertEquals(scenario.player.sheet.strength, 6)
end

TestInterruptions = {}

local function removeOn(eventType, role)
    registry:add("listener", "smite_on_" .. eventType, {
        event = eventType,
        handle = function(event)
            if event[role].isDoomed then
                event[role]:remove()
            end
        end,
    })
end

function TestInterruptions.testAMonsterThatIsRemovedAsItDecidesOrIsBumpedDoesNoMore()
    removeOn("decided", "monster")
    removeOn("bumped", "resident")
    for _, command in ipairs({ "wait", "east" }) do
        local scenario = Scenario("@s", { s = "slime" })
        facade.show(scenario:get("s")).isDoomed = true
        scenario:play(command)
        scenario:assertPicture("@.")
    end
end

TestOpening = {}

---The slime that sits by the first pit minds its own business.
local function isMenace(entity)
    return entity:is("monster") and not entity:isFriendly() and entity.strategy ~= "daydreaming"
end

function TestOpening.testTheFirstMessageIsTheGoalAndTheFirstRoomIsSafeAndHasLoot()
    for seed = 1, 25 do
        local run = GameRunner(seed, "story")
        local first = lists.find(run:begin(), function(event)
            return event.type == "message"
        end)
        lu.assertStrContains(first.text, "Dawn Lantern")
        lu.assertNil(lists.find(run.player:monstersInSight(), isMenace), "seed " .. seed)
        local kinds = {}
        for _, entity in ipairs(run.level:entities()) do
            if entity:tile():room() == run.level.rooms[1] then
                lu.assertFalse(entity:tile():isHazard() or isMenace(entity), "seed " .. seed)
                kinds[entity.kind] = true
            end
        end
        lu.assertTrue(kinds.chest and kinds.key, "seed " .. seed)
    end
end

function TestOpening.testAHintIsGivenOnce()
    local scenario = Scenario("@kk", { k = "key" })
    scenario:play("east", "east")
    lu.assertEquals(select(2, scenario:said():gsub("A key opens", "")), 1)
end
