-- The tactician meets items and abilities here that nothing has told it about.
local Bot = require("games.dungeon.bot.Bot")
local Outlook = require("games.dungeon.bot.screen.Outlook")
local Rehearsal = require("games.dungeon.bot.trial.Rehearsal")
local game = require("games.dungeon.game")
local lore = require("games.dungeon.bot.trial.lore")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local stage = require("stage")

local function add(kind, name, fields)
    fields.name, fields.sprite = name, "dart"
    registry:add(kind, name, fields)
end

local function smite(_, tile)
    local monster = tile:find("monster")
    if monster then
        monster:hurt(999, "a bolt")
    end
    return true
end

add("item", "bolt", { throw = smite })
add("item", "confetti", { throw = function() end })
add("item", "dud", {
    use = function()
        error("it fizzles")
    end,
})
add("item", "venom", {
    throw = function(_, tile)
        tile:find("monster"):addStatus("poisoned", 30)
    end,
})
add("item", "jam", {
    use = function(player)
        return player:heal(15) > 0
    end,
})
add("item", "spinach", {
    use = function(player)
        player.sheet.strength = player.sheet.strength + 1
        return true
    end,
})
add("ability", "smite", { description = "", recharge = 20, range = 3, perform = smite })
add("item", "wand", { ability = "smite" })

-- It fells all in sight, but only if the level hides something.
add("item", "divining_rod", {
    use = function(player)
        local level = player.run.level
        local far = level:tile(8, 0)
        local isHiding = #level:entities() > 2 or far:amountOf("oil") > 0 or far:isFloor()
        for _, monster in ipairs(isHiding and player:monstersInSight() or {}) do
            monster:hurt(999, "the rod")
        end
        return true
    end,
})

add("item", "coin", {
    use = function(player)
        player:hurt(player.run.random:between(1, 15), "the coin")
        return true
    end,
})

---A fight that has begun, for a hero with no ability of her own that is ready.
local function fight(picture, ...)
    local scenario = stage.of(picture)
    for _, ability in ipairs(scenario.player:abilities()) do
        scenario.player.readyOn[ability.id] = math.maxinteger
    end
    for _, kind in ipairs({ ... }) do
        scenario.player:receive(kind)
    end
    return scenario
end

local function choiceIn(scenario, style)
    return Bot(style):choose(Outlook(scenario.run))
end

local function try(scenario, command)
    return Rehearsal(scenario.run, {}):try(command)
end

TestBotTrials = {}

function TestBotTrials.testItThrowsAMissileThatItHasNeverSeen()
    lu.assertEquals(choiceIn(fight("@.b.", "confetti", "bolt")), "throw bolt 2 0")
end

function TestBotTrials.testItUsesAnAbilityThatItHasNeverSeenOnceThatIsReady()
    local scenario = fight("@.b.b", "wand")
    lu.assertEquals(choiceIn(scenario), "ability smite 2 0")
    scenario:play("ability smite 2 0")
    lu.assertNotStrContains(choiceIn(scenario), "ability")
end

function TestBotTrials.testItKeepsWhatDoesNoGoodOrFails()
    local scenario = fight(".@b.", "confetti", "dud")
    lu.assertEquals(choiceIn(scenario), choiceIn(fight(".@b.")))
end

function TestBotTrials.testItCountsHarmThatIsStillToCome()
    local scenario = fight("@.b.", "venom")
    local id = scenario:get("b").handle:serial()
    lu.assertTrue(try(scenario, "throw venom 2 0").lingering[id] > 0)
end

function TestBotTrials.testTheBrawlerUsesNoneOfThem()
    lu.assertEquals(choiceIn(fight("@b", "bolt", "wand"), "brawler"), "east")
end

function TestBotTrials.testBothStylesDrinkAStrangeRemedyWhenLosing()
    for _, style in ipairs({ "tactician", "brawler" }) do
        local scenario = fight("@b", "confetti", "jam")
        scenario.player.sheet.health = 2
        lu.assertEquals(choiceIn(scenario, style), "use jam")
    end
end

function TestBotTrials.testWhatDoesLastingGoodIsUsedAtOnce()
    lu.assertEquals(choiceIn(fight("@..", "jam", "spinach")), "use spinach")
end

function TestBotTrials.testItLearnsWhatTheShippedItemsAreFor()
    lu.assertAlmostEquals(lore.of("tonic").heals, 0.5, 0.2)
    lu.assertTrue(lore.of("oil_flask").oil > 0 and lore.of("key").oil == 0)
    lu.assertTrue(lore.of("scroll_map").isBoon and lore.of("scroll_enchant").isBoon)
    lu.assertTrue(lore.of("war_hammer").isSlow and not lore.of("sword").isSlow)
    lu.assertTrue(lore.cures("antidote", "poisoned") and not lore.cures("jam", "poisoned"))
end

function TestBotTrials.testATrialChangesNothingInTheRun()
    local scenario = fight("@.b.", "bolt", "wand", "coin")
    local before = game.encode(scenario.run)
    choiceIn(scenario)
    lu.assertTrue(game.encode(scenario.run) == before)
end

function TestBotTrials.testWhatIsUnseenIsNotInTheCopy()
    local usual = choiceIn(fight(".@b.#", "divining_rod"))
    lu.assertNotEquals(usual, "use divining_rod")
    for _, picture in ipairs({ ".@b.#.d", ".@b.#.0", ".@b.#...o", ".@b.#...." }) do
        local scenario = fight(picture, "divining_rod")
        lu.assertEquals(choiceIn(scenario), usual, picture)
        scenario:play("use divining_rod")
        lu.assertFalse(scenario:get("b"):exists(), picture)
    end
end

function TestBotTrials.testTheCopyHasOtherDice()
    local function healthAfterATrial(roll)
        local scenario = fight("@..", "coin")
        for _ = 1, roll do
            scenario.run.random:fraction()
        end
        return try(scenario, "use coin").hero.health
    end
    for roll = 1, 5 do
        lu.assertEquals(healthAfterATrial(roll), healthAfterATrial(0))
    end
end

function TestBotTrials.testItTiresOfTryingWhatNeverHelps()
    local scenario, bot, trials, real = fight(".@d.", "confetti"), Bot(), 0, Rehearsal.try
    Rehearsal.try = function(...)
        trials = trials + 1
        return real(...)
    end
    for _ = 1, 12 do
        scenario:play(bot:choose(Outlook(scenario.run)))
        scenario.player.sheet.health = scenario.player.sheet.maxHealth
    end
    Rehearsal.try = real
    lu.assertTrue(trials > 0 and trials <= 6, trials)
end

function TestBotTrials.testItStrikesWhereItsWeaponHitsMost()
    local picture = [[
        #b##
        #@b#
        ##b#
    ]]
    local function firstBlow(...)
        return choiceIn(fight(picture, ...), "brawler")
    end
    lu.assertEquals({ firstBlow(), firstBlow("sword") }, { "north", "east" })
end
