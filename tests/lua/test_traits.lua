-- Traits, abilities and choices, with content of the test's own.
local Scenario = require("games.dungeon.rules.run.Scenario")
local game = require("games.dungeon.game")
local lu = require("luaunit")
local odds = require("games.dungeon.view.odds")
local registry = require("games.dungeon.rules.registry")
local stage = require("stage")

TestTraits = {}

local function add(kind, name, fields)
    fields.name, fields.description = name, "For a test."
    fields[kind == "status" and "badge" or "sprite"] = "slime"
    registry:add(kind, name, fields)
end

local function doubled(value)
    return 2 * value
end

add("ability", "poke", {
    recharge = 3,
    range = 2,
    perform = function(_, tile)
        local victim = tile:find("monster")
        return victim and victim:hurt(1, "a poke") == nil
    end,
})
add("hero", "Tess", {
    they = "he",
    them = "him",
    their = "his",
    health = 33,
    ability = "poke",
    start = function(player)
        player.inventory:add("tonic", 2)
    end,
})
add("challenge", "test_first", { rank = 101, bonus = { speed = -1 } })
add("challenge", "test_second", { rank = 102, bonus = { speed = -2 } })
add("lesson", "test_heavy", { adjust = { blow = doubled }, resists = { fire = 100 } })
add("lesson", "test_counting", {
    start = function(_, state)
        state.steps = 0
    end,
    on = {
        moved = function(player, event, state)
            state.steps = state.steps + (event.entity == player and 1 or 0)
            player.gold = state.steps
        end,
    },
})
add("item", "test_club", { slot = "hand", adjust = { blow = doubled }, enchanted = { speed = 2 } })
add("item", "test_charm", { adjust = { harm = doubled, recharge = doubled } })
add("status", "test_blessed", {
    adjust = {
        exposure = function()
            return 0
        end,
    },
})
registry:add("choice", "test_coins", {
    prompt = "How many, {hero}?",
    options = function(run, state)
        local options = { { label = "Few", value = 1 }, { label = "Many", value = state.many } }
        return run.turn < (state.lapsesOn or math.huge) and options or {}
    end,
    take = function(run, value)
        run.player.gold = run.player.gold + value
    end,
})

local function damageOfBlow(scenario)
    local before = stage.lossOf(scenario:get("d"))
    scenario:roll("low", "high", "low")
    scenario:play("east")
    return stage.lossOf(scenario:get("d")) - before
end

local function reloaded(run)
    return game.decode((game.encode(run)), "a test")
end

function TestTraits.testAHeroHasNumbersAKitAndWordsOfHisOwn()
    local scenario = stage.of("@.", { hero = "Tess" })
    lu.assertEquals(scenario.player.sheet.maxHealth, 33)
    lu.assertEquals(scenario.player.inventory:count("tonic"), 2)
    stage.of("@.") -- another run, with another hero
    scenario:play("drop tonic", "drop tonic")
    lu.assertStrContains(scenario:said(), "Tess has no such thing.")
    lu.assertEquals(reloaded(scenario.run).player:theName(), "Tess")
    lu.assertErrorMsgContains("Tess", Scenario, "@", {}, { hero = "tess" })
end

function TestTraits.testChallengesStack()
    local function speedAt(challenge)
        return stage.of("@", { challenge = challenge }).player:stat("speed")
    end
    lu.assertEquals({ speedAt(100) - speedAt(101), speedAt(100) - speedAt(102) }, { 1, 3 })
end

function TestTraits.testAdjustmentsCombineAndGearCountsOnlyWhileItIsWorn()
    local scenario = stage.of("@d")
    local player, plain = scenario.player, damageOfBlow(scenario)
    player:learn("test_heavy")
    player:learn("test_heavy")
    local club = player.inventory:add("test_club")
    lu.assertEquals(damageOfBlow(scenario), 2 * plain)
    player.inventory:wear(club)
    lu.assertEquals(damageOfBlow(scenario), 4 * plain)
    lu.assertEquals(odds.of(player, scenario:get("d")).hers.most, 4 * plain)
    lu.assertEquals(#scenario:eventsOf("learned"), 1)
end

function TestTraits.testWhatIsCarriedAndStatusesAdjustToo()
    local scenario = stage.of("@b")
    local player = scenario.player
    player.inventory:add("test_charm")
    player:addStatus("test_blessed", 20)
    stage.wait(scenario, 10)
    lu.assertEquals(stage.lossOf(player), 0)
    player:learn("test_heavy")
    player:hurt(3, "a spark", "fire")
    player:hurt(3, "a pin", "spikes")
    lu.assertEquals(stage.lossOf(player), 6)
end

function TestTraits.testEachEnchantmentAddsItsBonus()
    local player = stage.of("@").player
    local club, speed = player.inventory:add("test_club"), player:stat("speed")
    club.enchantment = 3
    player.inventory:wear(club)
    lu.assertEquals(player:stat("speed"), speed + 6)
end

function TestTraits.testATraitHearsEventsAndItsStateIsSaved()
    local scenario = stage.of("@...")
    scenario.player:learn("test_counting")
    scenario:play("east", "east")
    local run = reloaded(scenario.run)
    run:perform("east")
    lu.assertEquals(run.player.gold, 3)
end

function TestTraits.testAnAbilityTakesATurnOnlyIfItIsDoneAndThenMustRecharge()
    local scenario = stage.of("@.d.", { hero = "Tess" })
    local player, dummy = scenario.player, scenario:get("d")
    scenario:play("ability poke east", "ability poke 3 0", "ability shout", "ability poke 0 0")
    lu.assertEquals({ scenario.run.turn, player:turnsUntil("poke") }, { 0, 0 })
    scenario:play("ability poke 2 0", "ability 1")
    lu.assertStrContains(scenario:said(), "Poke will be ready in 3 turns.")
    stage.wait(scenario, 3)
    player.inventory:add("test_charm")
    scenario:play("ability 1")
    lu.assertEquals({ stage.lossOf(dummy), player:turnsUntil("poke") }, { 2, 6 })
    player:recharge("poke")
    lu.assertEquals(player:turnsUntil("poke"), 0)
end

function TestTraits.testAChoiceWaitsWithoutBlockingAndTheNewestComesFirst()
    local scenario = stage.of("@..")
    local choices = scenario.run.choices
    choices:offer("test_coins", { many = 10 })
    choices:offer("test_coins", { many = 200 })
    scenario:play("east", "choose 3", "choose x", "choose 2")
    lu.assertStrContains(scenario:said(), "Choose a number from 1 to 2.")
    lu.assertEquals({ scenario.player.gold, scenario.run.turn }, { 200, 1 })
    local run = reloaded(scenario.run)
    lu.assertEquals(run.choices:current().prompt, "How many, Dot?")
    run:perform("choose 2")
    lu.assertEquals({ run.player.gold, run.choices:current() }, { 210 })
end

function TestTraits.testAChoiceWithNoOptionsLapsesAndUncoversTheOneBefore()
    local scenario = stage.of("@")
    scenario.run.choices:offer("test_coins", { many = 10 })
    scenario.run.choices:offer("test_coins", { many = 200, lapsesOn = 1 })
    scenario:play("wait", "choose 2", "choose 1")
    lu.assertEquals(scenario.player.gold, 10)
    lu.assertStrContains(scenario:said(), "There is nothing to choose.")
end
