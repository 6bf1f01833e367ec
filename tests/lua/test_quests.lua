-- Each quest, played to both of its endings.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local Scenario = require("games.dungeon.rules.run.Scenario")
local lists = require("engine.base.lists")
local lu = require("luaunit")

-- The giver is to her west. Each errand ends with its endings waiting.
local ERRANDS = {
    overdue_book = { "L@x", { L = "librarian", x = "lost_book" }, "east", "west", "west" },
    widows_rent = { "L@x", { L = "bailiff", x = "widow" }, "east" },
    wild_hive = { "L@x", { L = "beekeeper", x = "honeycomb" }, "east", "west", "west" },
    frog_prince = { "L@x", { L = "frog_prince", x = "muddy_crown" }, "east", "west", "west" },
    runaway_supper = {
        "L@x",
        { L = "scullion", x = "runaway_piglet" },
        "east",
        "choose 1",
        "west",
    },
    cold_anvil = { "L@x", { L = "smith", x = "ember_pot" }, "east", "choose 1", "west" },
    three_lamps = { "L@x", { L = "lamplighter", x = "brazier" }, "east", "choose 1", "west" },
    scattered_knight = {
        "L@xxx",
        { L = "old_knight", x = "knights_bone" },
        "east",
        "east",
        "east",
        "west",
        "west",
        "west",
        "west",
    },
    wanted_fox = { "L@x", { L = "sheriff", x = "beaten_outlaw" }, "east" },
}

local function begun(id)
    local picture, legend = table.unpack(ERRANDS[id])
    local scenario = Scenario(picture, legend, { lamp = true, depth = 2 })
    scenario.player.gold = 30
    scenario.player.inventory:add("sword")
    scenario.player.inventory:wear(scenario.player.inventory:find("sword"))
    scenario:play("west")
    return scenario
end

---The hero after each ending.
local function endingsOf(id)
    return table.unpack(lists.map({ 1, 2 }, function(ending)
        local scenario = begun(id)
        scenario:play(table.unpack(ERRANDS[id], 3))
        lu.assertNil(scenario.run.quests:stateOf(id).isDone)
        scenario:play("choose " .. ending)
        lu.assertEquals(scenario.run.quests:stateOf(id), { isDone = true }, scenario:said())
        lu.assertEquals(scenario:eventsOf("fault"), {})
        return scenario.player
    end))
end

local function isTaught(player)
    return player:lessons()[1] ~= nil or player:carries("scroll_enchant")
end

TestEndings = {}

function TestEndings.testTheOverdueBook()
    local honest, curious = endingsOf("overdue_book")
    lu.assertEquals({ honest.gold, isTaught(honest) }, { 70, false })
    lu.assertEquals({ curious.gold, isTaught(curious) }, { 0, true })
end

function TestEndings.testTheRunawaySupper()
    local fed, soft = endingsOf("runaway_supper")
    lu.assertEquals(fed.sheet.maxHealth - soft.sheet.maxHealth, 6)
    lu.assertTrue(soft:carries("truffle_pig") and not (fed:carries("poke") or soft:carries("poke")))
end

function TestEndings.testTheWidowsRent()
    local hard, kind = endingsOf("widows_rent")
    lu.assertEquals({ hard.gold - kind.gold, hard.oil - kind.oil }, { 90, 200 })
    lu.assertEquals(#kind:abilities() - #hard:abilities(), 1)
end

function TestEndings.testTheWildHive()
    local paid, crowned = endingsOf("wild_hive")
    lu.assertTrue(paid:carries("elixir") and not paid:carries("queen_bee"))
    lu.assertTrue(crowned:carries("queen_bee") and not crowned:carries("honeycomb"))
end

function TestEndings.testTheFrogPrince()
    local kisser, heir = endingsOf("frog_prince")
    lu.assertTrue(kisser:hasStatus("poisoned") and kisser:carries("scroll_enchant"))
    lu.assertTrue(heir:carries("pond_crown") and not heir:hasStatus("poisoned"))
end

function TestEndings.testTheScatteredKnight()
    local sexton, squire = endingsOf("scattered_knight")
    lu.assertEquals(sexton.inventory:count("scroll_polish"), 2)
    lu.assertTrue(squire:carries("knights_skull") and not squire:carries("knights_bone"))
end

function TestEndings.testTheColdAnvil()
    local armed, lit = endingsOf("cold_anvil")
    lu.assertEquals({ armed.inventory:find("sword").enchantment, lit.oil - armed.oil }, { 2, 700 })
end

function TestEndings.testThreeLamps()
    local warm, generous = endingsOf("three_lamps")
    lu.assertEquals(warm.sheet.strength - generous.sheet.strength, 2)
    lu.assertTrue(generous:carries("everwick"))
end

function TestEndings.testWanted()
    local lawful, lenient = endingsOf("wanted_fox")
    lu.assertEquals({ lawful.gold, isTaught(lawful) }, { 230, false })
    lu.assertEquals({ lenient.gold, isTaught(lenient) }, { 30, true })
end

function TestEndings.testExploringNeverChoosesOne()
    for id in pairs(ERRANDS) do
        local scenario = begun(id)
        for _ = 1, 8 do
            scenario:play("explore")
        end
        lu.assertEquals({ id, scenario.run.quests:stateOf(id) }, { id, {} })
        lu.assertNotEquals(scenario:eventsOf("offered"), {}, id)
    end
end

TestErrands = {}

local PEN = "........\n........\n.@p.....\n........\n........"

function TestErrands.testThePigletBoltsFromALampButNotInTheDark()
    local scenario = Scenario(PEN, { p = "runaway_piglet" })
    scenario:play("east", "choose 1")
    lu.assertTrue(scenario:get("p"):rangeTo(scenario.player) >= 3)
    scenario = Scenario(PEN, { p = "runaway_piglet" })
    scenario:play("lamp shuttered", "east", "choose 1")
    lu.assertTrue(scenario.player:carries("poke"))
end

function TestErrands.testTheEmberLightsGrassBehindHerAndDiesInWater()
    local scenario = Scenario("@,..~", { [","] = "grass", ["~"] = "water" })
    scenario.player:receive("live_ember")
    scenario:play("east", "east")
    lu.assertTrue(scenario.level:tile(1, 0):amountOf("fire") > 0)
    scenario:play("east", "east")
    lu.assertFalse(scenario.player:carries("live_ember"))
end

function TestErrands.testTheOutlawChangesPlacesAndYieldsWhenBeaten()
    local scenario = Scenario("L.....\n......\n..@f..\n......", { L = "sheriff", f = "outlaw" })
    scenario:roll("low", "low")
    scenario:play("wait")
    scenario:assertPicture("L.....\n......\n..f@..\n......")
    scenario:get("f"):hurt(99, "a test")
    lu.assertEquals(#scenario.level:entities("beaten_outlaw"), 1)
end

function TestErrands.testWhatALeftQuestWantedIsNotKept()
    local scenario = Scenario("L@x>", { L = "old_knight", x = "knights_bone", [">"] = "way_down" })
    scenario:play("west", "east", "east")
    lu.assertTrue(scenario.run.quests:stateOf("scattered_knight").isFailed)
    lu.assertFalse(scenario.player:carries("knights_bone"))
end

function TestErrands.testALevelHasOneQuestOfThoseForItsDepth()
    local met = {}
    for seed = 1, 5 do
        local run = GameRunner(seed, "story")
        run:begin(2)
        local givers = lists.filter(run.level:entities("character"), function(character)
            return character:is("librarian") or character:is("scullion") or character:is("bailiff")
        end)
        lu.assertEquals(#givers, 1)
        met[givers[1].kind] = true
    end
    lu.assertNotNil(next(met, (next(met))))
end

TestKeepsakes = {}

local function struckWhileCarrying(kind)
    local scenario = Scenario("@s......a", { s = "skeleton", a = "slime" })
    scenario.player:receive(kind)
    scenario:roll("low", "low")
    scenario:get("s"):attack(scenario.player)
    return scenario
end

function TestKeepsakes.testTheQueenStings()
    local sheet = struckWhileCarrying("queen_bee"):get("s").sheet
    lu.assertEquals(sheet.maxHealth - sheet.health, 3)
end

function TestKeepsakes.testThePigSquealsAndFindsThings()
    local heard = struckWhileCarrying("truffle_pig"):eventsOf("heard")
    lu.assertEquals(heard[#heard].entity.kind, "slime")
    local scenario = Scenario("@>", { [">"] = "way_down" })
    scenario.player:receive("truffle_pig")
    scenario:play("east")
    lu.assertStrContains(scenario:said(), "has found something")
end

function TestKeepsakes.testSirOsricSavesHerOnce()
    local scenario = Scenario("@.")
    scenario.player:receive("knights_skull")
    scenario.player:hurt(99, "a test")
    lu.assertEquals(
        { #scenario:eventsOf("defeated"), scenario.player.sheet.health > 1 },
        { 0, true }
    )
    scenario.player:hurt(99, "a test")
    lu.assertEquals(#scenario:eventsOf("defeated"), 1)
end

function TestKeepsakes.testThePondCrownMendsInWater()
    local scenario = Scenario("@~~", { ["~"] = "water" })
    scenario.player:receive("pond_crown")
    scenario.player.sheet.health = 5
    scenario:play("east", "east")
    lu.assertEquals(scenario.player.sheet.health, 7)
end

function TestKeepsakes.testTheWickHalvesWhatABrightLampBurns()
    local scenario = Scenario("@..", {}, { lamp = true })
    scenario.player:receive("everwick")
    scenario.player.lamp = "bright"
    local oil = scenario.player.oil
    scenario:play("east", "east")
    lu.assertEquals(oil - scenario.player.oil, 2)
end
