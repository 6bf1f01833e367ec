local Bot = require("games.dungeon.bot.Bot")
local Outlook = require("games.dungeon.bot.screen.Outlook")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local numbers = require("games.dungeon.rules.numbers")
local registry = require("games.dungeon.rules.registry")
local stage = require("stage")

local function addChoice(name, options)
    registry:add("choice", name, {
        prompt = "Well?",
        options = function()
            return options
        end,
        take = function() end,
    })
end

addChoice("test_chat", { { label = "Yes" }, { label = "No" }, { label = "Perhaps" } })
addChoice("test_prize", { { label = "A", item = "dart" }, { label = "B", item = "plate_armour" } })

local function answerIn(scenario, style)
    return Bot(style):choose(Outlook(scenario.run))
end

local function answersTo(choice, style)
    local answers = {}
    for seed = 1, 12 do
        local scenario = stage.of("@.", seed)
        scenario.run.choices:offer(choice)
        local answer = answerIn(scenario, style)
        answers[#answers + 1] = not lists.indexOf(answers, answer) and answer or nil
    end
    table.sort(answers)
    return answers
end

TestBotChoices = {}

function TestBotChoices.testAConversationGoesByWhim()
    lu.assertEquals(answersTo("test_chat"), { "choose 1", "choose 2", "choose 3" })
end

function TestBotChoices.testAPrizeGoesByWorth()
    lu.assertEquals(answersTo("test_prize"), { "choose 2" })
end

function TestBotChoices.testTheBrawlerTakesTheFirst()
    lu.assertEquals(answersTo("test_prize", "brawler"), { "choose 1" })
end

function TestBotChoices.testItEnchantsWhatItWearsAndKeepsWearingThat()
    local scenario = stage.of("@.")
    scenario.player:receive("sword")
    scenario.player:receive("chain_mail")
    scenario.player:receive("spear")
    scenario.player:receive("scroll_enchant", 6)
    while scenario.run.choices:current() do
        scenario:play(answerIn(scenario))
    end
    local function enchantmentOf(kind)
        return scenario.player.inventory:find(kind).enchantment or 0
    end
    lu.assertTrue(enchantmentOf("sword") > 1)
    lu.assertEquals(enchantmentOf("sword") + enchantmentOf("chain_mail"), 6)
    lu.assertEquals(enchantmentOf("spear"), 0)
    lu.assertNotEquals(answerIn(scenario), "use spear")
end

function TestBotChoices.testLessonsGoByTasteAndLeanTowardThoseThatItKnows()
    local answer = require("games.dungeon.bot.answers")
    local choice = { id = "lesson", options = {} }
    for index, tag in ipairs({ "shove", "dark" }) do
        choice.options[index] = { lesson = { id = tag, tags = { tag } } }
    end
    local function timesDark(known)
        local count = 0
        for seed = 1, 100 do
            local outlook = { seed = seed }
            function outlook.lessons()
                return known
            end
            count = count + answer(outlook, choice) - 1
        end
        return count
    end
    local dark = { tags = { "dark" } }
    lu.assertAlmostEquals(timesDark({}), 50, 15)
    lu.assertTrue(timesDark({ dark, dark, dark }) > 75)
end

function TestBotChoices.testAFullPackMakesWayOnlyForSomethingBetter()
    for kind, isTaken in pairs({ elixir = true, padded_vest = false }) do
        local scenario = stage.of("@i", nil, { i = kind })
        local inventory = scenario.player.inventory
        inventory:add("plate_armour").enchantment = 5
        inventory:wear(inventory:find("plate_armour"))
        inventory:add("chain_mail")
        for _, item in ipairs(registry:all("item")) do
            local isFiller = item.depths and item.throw and #inventory.stacks <= numbers.packSize
            if isFiller then
                inventory:add(item.id)
            end
        end
        scenario:play("east")
        lu.assertEquals(scenario.run.choices:current().id, "full_pack")
        scenario:play(answerIn(scenario))
        lu.assertEquals(scenario.player:carries(kind), isTaken, kind)
        lu.assertEquals(scenario.player:carries("chain_mail"), not isTaken, kind)
    end
end

function TestBotChoices.testItWaitsForAFireThatHasHemmedItIn()
    for _, style in ipairs({ "tactician", "brawler" }) do
        local scenario, bot = stage.of("O@O\n...\n..."), Bot(style)
        scenario.level:reveal()
        for turn = 1, 10 do
            scenario.level:tile(1, 1):pour("fire", 3)
            local command = bot:choose(Outlook(scenario.run))
            lu.assertNotNil(command, ("the %s gave up on turn %d"):format(style, turn))
            scenario.run:perform(command)
        end
    end
end
