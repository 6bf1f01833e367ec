-- The pack's limit, enchantments, curses, the Pedlar, and what a run is given.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local numbers = require("games.dungeon.rules.numbers")
local outfit = require("outfit")
local support = require("support")

local with, choose = outfit.with, outfit.choose

---She has that many stacks over the limit. None is a tonic, and the first is a net.
local function laden(picture, legend, extra)
    local scenario, player = with("net", picture, { legend = legend })
    for _, item in ipairs(support.shipped("item")) do
        local isWanted = item.depths and not item.slot and item.id ~= "tonic"
        if isWanted and #player.inventory.stacks < numbers.packSize + (extra or 0) then
            player.inventory:add(item.id)
        end
    end
    return scenario, player
end

TestPack = {}

function TestPack.testAFullPackAsksWhatMakesWay()
    local scenario, player = laden("@t", { t = "tonic" })
    scenario:play("east")
    lu.assertFalse(player:carries("tonic"))
    choose(scenario, "Drop net")
    lu.assertEquals({ player:carries("tonic"), player:carries("net") }, { true, false })
    lu.assertNotNil(player:tile():find("net"))
end

function TestPack.testTheQuestionLapsesButDroppingThereStillTakesIt()
    local scenario, player = laden("@t", { t = "tonic" })
    scenario:play("east", "west", "east")
    lu.assertNil(scenario.run.choices:current())
    scenario:play("drop net")
    lu.assertTrue(player:carries("tonic"))
end

function TestPack.testWhatIsNeededOrWornOrCarriedAlreadyIsNeverRefused()
    for kind in ("key oil_flask lost_book feathered_cap scroll_enchant sword net"):gmatch("%S+") do
        local scenario = laden("@i", { i = kind })
        scenario:play("east")
        lu.assertNil(scenario.player:tile():find(kind), kind)
    end
end

function TestPack.testTakingGearOffNeedsRoom()
    local scenario, player = laden("@s", { s = "sword" })
    scenario:play("east", "use sword")
    lu.assertTrue(player:wears("sword"))
    scenario:play("drop net", "use sword")
    lu.assertFalse(player:wears("sword"))
end

function TestPack.testOneWhoHoldsTooMuchLosesNothing()
    local scenario, player = laden("@t", { t = "tonic" }, 3)
    scenario:play("east")
    choose(scenario, "Drop net")
    lu.assertEquals(#player.inventory.stacks, numbers.packSize + 3)
    lu.assertTrue(player:carries("tonic"))
end

function TestPack.testExploringGoesOnceToWhatSheCannotCarry()
    local scenario = laden("t.@.u", { t = "tonic", u = "tonic" })
    for _ = 1, 6 do
        scenario:play("explore")
    end
    lu.assertEquals(scenario.run.turn, 6)
end

function TestPack.testWhatAChestHoldsBeyondHerRoomLandsAtHerFeet()
    local scenario, player = laden("@C", { C = "chest" })
    scenario:get("C").holds = { { kind = "gold", amount = 5 }, { kind = "tonic" } }
    player:receive("key")
    scenario:play("east")
    lu.assertEquals({ player.gold, scenario.run.choices:current().id }, { 5, "full_pack" })
    lu.assertNotNil(player:tile():find("tonic"))
end

TestEnchantments = {}

function TestEnchantments.testAScrollGoesOnWhatSheChoosesAndTakesNoTurn()
    local scenario, player = with("tonic hook padded_vest sword scroll_enchant", "@.")
    local kinds = lists.map(scenario.run.choices:current().options, function(option)
        return option.item
    end)
    lu.assertEquals(kinds, { "sword", "padded_vest", "hook" })
    local armour = player:stat("armour")
    choose(scenario, "padded vest +1")
    lu.assertEquals({ player:stat("armour") - armour, scenario.run.turn }, { 1, 0 })
    lu.assertEquals({ player:carries("scroll_enchant"), scenario.run.choices:current() }, { false })
end

function TestEnchantments.testAScrollKeepsUntilThereIsSomethingToEnchant()
    local scenario, player = with("scroll_enchant", "@s", { legend = { s = "sword" } })
    scenario:play("use scroll_enchant", "east", "use scroll_enchant", "use scroll_enchant")
    scenario:play("choose 1", "choose 1")
    lu.assertEquals(player.inventory:find("sword").enchantment, 1)
end

function TestEnchantments.testTheySurviveDroppingAndAreNotDoubledByASpare()
    local scenario, player = with("sword sword", "@.")
    player.inventory:find("sword").enchantment = 2
    scenario:play("drop sword", "east", "west")
    local stack = player.inventory:find("sword")
    lu.assertEquals({ stack.count, stack.enchantment }, { 2, 2 })
end

function TestEnchantments.testEveryPieceOfGearAndEveryToolCanTakeOne()
    local scenario, player = with("", "@")
    local gear = lists.filter(support.shipped("item"), function(item)
        return item.depths and (item.slot or item.ability)
    end)
    for _, item in ipairs(gear) do
        player.inventory:add(item.id)
    end
    player:receive("scroll_enchant")
    lu.assertEquals(#scenario.run.choices:current().options, #gear)
    lu.assertTrue(#support.shipped("item") >= 70)
end

TestCurses = {}

function TestCurses.testCursedGearIsHersToPutOnAndThenClingsForTheDepth()
    local scenario, player = with("", "@as", { legend = { a = "headsmans_axe", s = "sword" } })
    scenario:play("east")
    lu.assertFalse(player:wears("headsmans_axe"))
    scenario:play(
        "east",
        "use headsmans_axe",
        "use headsmans_axe",
        "use sword",
        "drop headsmans_axe"
    )
    lu.assertEquals({ player:wears("headsmans_axe"), scenario.run.turn }, { true, 3 })
    scenario.run:descend()
    scenario:play("wait", "use sword")
    lu.assertTrue(player:wears("sword"))
end

function TestCurses.testNoneCanKeepHerFromWearingWhatAGateWants()
    for _, item in ipairs(support.shipped("item")) do
        lu.assertFalse(item.slot == "head" and lists.indexOf(item.tags, "cursed") ~= nil, item.id)
    end
end

TestPedlar = {}

function TestPedlar.testHeBuysSpareGearButNotWhatIsWornOrNeeded()
    local scenario, player =
        with("sword spear iron_helm feathered_cap", "@P", { legend = { P = "pedlar" } })
    scenario:play("east")
    lu.assertEquals(#scenario.run.choices:current().options, 2)
    choose(scenario, "Sell spear")
    lu.assertEquals({ player.gold, player:carries("spear") }, { 23, false })
end

function TestPedlar.testHeUnpicksEnchantmentsForThoseWhoCanPay()
    local scenario, player = with("sword", "@P", { legend = { P = "pedlar" } })
    local sword = player.inventory:find("sword")
    sword.enchantment, player.gold = 2, 59
    scenario:play("east")
    lu.assertNil(scenario.run.choices:current())
    player.gold = 60
    scenario:play("east")
    choose(scenario, "Unpick sword +2")
    lu.assertEquals(
        { player.gold, player.inventory:count("scroll_enchant"), sword.enchantment },
        { 0, 2 }
    )
end

function TestPedlar.testHeSellsTheEnchantmentThatOtherDepthsLeaveLying()
    local function kindsOn(depth)
        local run = GameRunner(1, "story")
        run:begin(depth)
        return lists.map(run.level:entities(), function(entity)
            return entity.kind == "ware" and "ware " .. entity.item or entity.kind
        end)
    end
    lu.assertTableContains(kindsOn(2), "scroll_enchant")
    lu.assertTableContains(kindsOn(3), "ware scroll_enchant")
end
