-- Each monster's habit, and the answer that its description offers.
local Scenario = require("dungeon.Scenario")
local lists = require("lib.lists")
local lu = require("luaunit")
local registry = require("dungeon.rules.registry")

TestBestiary = {}

---Dot is given health to spare. The monster is drawn as m.
local function facing(kind, picture, legend)
    legend = legend or {}
    legend.m = kind
    local scenario = Scenario(picture, legend)
    scenario.player.sheet.health, scenario.player.sheet.maxHealth = 200, 200
    scenario.level:relight()
    return scenario, scenario:get("m"), scenario.player
end

local function lost(player)
    return 200 - player.sheet.health
end

---Other tests register content of their own.
local function shipped(kind)
    local entries = lists.filter(registry:entriesOf(kind), function(entry)
        return entry.mod
    end)
    return lists.map(entries, function(entry)
        return entry.value
    end)
end

function TestBestiary.testThereIsEnoughOfEverythingAndEachHasItsOwnLookAndWords()
    local sprites, descriptions, hostile = {}, {}, 0
    for _, kind in ipairs({ "monster", "item", "terrain" }) do
        for _, definition in ipairs(shipped(kind)) do
            local sprite = definition.sprite or definition.id
            lu.assertNil(sprites[sprite] or descriptions[definition.description], definition.id)
            lu.assertNotEquals(definition.description, "")
            sprites[sprite], descriptions[definition.description] = true, true
            hostile = hostile + (kind == "monster" and not definition.friendly and 1 or 0)
        end
    end
    lu.assertTrue(hostile >= 24 and #shipped("item") >= 30 and #shipped("vault") >= 20)
end

function TestBestiary.testAHeavyAttackIsAnnouncedATurnAheadAndCanBeSteppedOutOf()
    for _, kind in ipairs({ "boar", "bone_archer", "frog" }) do
        local dodging, _, dodger = facing(kind, ".....\n@..m.")
        dodging:play("wait")
        lu.assertEquals({ lost(dodger), #dodger:threatenedTiles() }, { 0, 3 }, kind)
        dodging:play("north")
        lu.assertEquals({ lost(dodger), dodger:threatenedTiles() }, { 0, {} }, kind)

        local standing, _, stander = facing(kind, ".....\n@..m.")
        standing:roll("low")
        standing:play("wait", "wait")
        lu.assertTrue(lost(stander) > 0, kind)
    end
end

function TestBestiary.testABoarThatMissesIsStunned()
    local scenario, boar = facing("boar", ".....\n@..m.")
    scenario:play("wait", "north", "wait")
    lu.assertEquals({ boar:tile().x, boar:hasStatus("stunned") }, { 0, true })
end

function TestBestiary.testAnArrowHitsWhoeverIsFirst()
    local scenario, _, player = facing("bone_archer", "@Y..m", { Y = "gargoyle" })
    scenario:get("Y"):addStatus("stunned", 9)
    scenario:play("wait", "wait")
    lu.assertEquals(lost(player), 0)
    lu.assertTrue(scenario:get("Y").sheet.health < scenario:get("Y").sheet.maxHealth)
end

function TestBestiary.testTheImpHitsFromAfarButNotFromBeside()
    local far = facing("imp", "@...m")
    far:play("wait")
    lu.assertEquals({ #far:eventsOf("shot"), #far:eventsOf("attacked") }, { 1, 1 })
    local near = facing("imp", "@m")
    near:play("wait", "wait", "wait")
    lu.assertEquals(near:eventsOf("attacked"), {})
end

function TestBestiary.testTheDeathFlyMovesTwoCellsATurn()
    local scenario = facing("death_fly", "@......m")
    scenario:play("wait", "wait")
    scenario:assertPicture("@..m....")
end

function TestBestiary.testTheMagpieStealsHalfAndDropsItWithInterest()
    local scenario, magpie, player = facing("magpie", "@m")
    player.gold = 40
    scenario:roll("low")
    scenario:play("wait")
    lu.assertEquals(player.gold, 20)
    magpie.sheet.health = 1
    scenario:roll("low", "low", "low", false)
    scenario:play("east", "east")
    lu.assertEquals(player.gold, 55)
end

function TestBestiary.testAFalseChestIsAMimicThatCannotFollowAndDropsItsLoot()
    local scenario, chest, player = facing("false_chest", "..@m", { M = "mimic" })
    chest.holds = { { kind = "sword" } }
    scenario:roll("high")
    scenario:play("east", "west", "west")
    scenario:assertPicture("@..M")
    scenario.level:entities("mimic")[1].sheet.health = 1
    player:receive("dart")
    scenario:play("use dart")
    lu.assertNotNil(scenario.level:tile(3, 0):find("sword"))
end

function TestBestiary.testAJellySplitsOnlyWhereItHasRoom()
    for picture, count in pairs({ ["@m."] = 2, ["@m#"] = 1 }) do
        local scenario = facing("jelly", picture)
        scenario:roll("low")
        scenario:play("east")
        lu.assertEquals(#scenario.level:entities("jelly"), count)
    end
end

function TestBestiary.testACrabIsShutForATurnAfterEachPinch()
    local scenario, crab = facing("crab", "@m")
    local armours = {}
    for turn = 1, 4 do
        scenario:play("wait")
        armours[turn] = crab:stat("armour")
    end
    lu.assertEquals(armours, { 60, 0, 60, 0 })
end

function TestBestiary.testAPuffballsSporesPoisonWhoeverIsBeside()
    local scenario, puffball, player = facing("puffball", "@..ms", { s = "slime" })
    scenario:get("s"):addStatus("stunned", 9)
    puffball.sheet.health = 1
    player:receive("dart")
    scenario:play("use dart")
    lu.assertEquals(
        { scenario:get("s"):hasStatus("poisoned"), player:hasStatus("poisoned") },
        { true, false }
    )
end

function TestBestiary.testASerpentsCoilsAndASpidersWebStopDotLeaving()
    for kind, picture in pairs({ serpent = "..@m", spider = "..@..m" }) do
        local scenario, _, player = facing(kind, picture)
        scenario:roll("low", "low", "low", "low")
        scenario:play("wait", "wait", "west")
        lu.assertEquals(player:tile().x, 2, kind)
    end
end

function TestBestiary.testATrollHealsUnlessItIsBurning()
    local scenario, troll = facing("troll", "@#m")
    troll.sheet.health = 10
    scenario:play("wait")
    lu.assertEquals(troll.sheet.health, 12)
    troll:addStatus("burning", 3)
    scenario:play("wait")
    lu.assertEquals(troll.sheet.health, 10)
end

function TestBestiary.testAGhostDriftsThroughAThinWallButDoesNotStrikeThroughIt()
    local scenario, ghost = facing("ghost", "@.22m")
    scenario:play("wait", "wait", "wait")
    lu.assertEquals({ ghost:tile().x, scenario:eventsOf("attacked") }, { 1, {} })
end

function TestBestiary.testASkeletonRisesUnlessItsBonesAreSteppedOn()
    for command, count in pairs({ wait = 1, east = 0 }) do
        local scenario, skeleton = facing("skeleton", "@m.")
        skeleton.sheet.health = 1
        scenario:roll("low", "low", "low", false)
        scenario:play("east", command, "west", "wait", "wait")
        lu.assertEquals(#scenario.level:entities("skeleton"), count)
    end
end

function TestBestiary.testThePriestsShadesFadeWithIt()
    local scenario, priest, player = facing("candle_priest", "@....m.")
    scenario:play("wait")
    lu.assertEquals(#scenario.level:entities("shade"), 1)
    priest.sheet.health = 1
    player:receive("dart")
    scenario:play("throw dart 5 0")
    lu.assertEquals(scenario.level:entities("monster"), {})
end

function TestBestiary.testAGargoyleWakesOnlyWhenStoodBeside()
    local scenario, gargoyle = facing("gargoyle", "@.m")
    scenario:play("wait", "wait")
    lu.assertEquals(gargoyle.strategy, "perched")
    scenario:play("east")
    lu.assertEquals(gargoyle.strategy, "nasty")
end

function TestBestiary.testAMothShrinksTheLight()
    local scenario, _, player = facing("lamp_moth", "..........@m")
    scenario:roll("low")
    scenario:play("wait")
    lu.assertEquals(
        { player:tile():offset(-2, 0):isLit(), player:tile():offset(-3, 0):isLit() },
        { true, false }
    )
end

function TestBestiary.testTheCookBoltsTheHatchAndKeepsToHisRoom()
    local scenario, cook, player = facing("ogre_cook", "@..2>m", { [">"] = "way_down" })
    scenario:connect(2, 0, "east", "open")
    scenario:get(">").keeper = cook
    scenario:play("wait", "wait")
    lu.assertEquals(cook:tile().x, 5)
    scenario.level:tile(3, 0):moveEntity(player)
    scenario:play("east")
    lu.assertEquals(scenario.level.depth, 1)
    lu.assertStrContains(scenario:said(), "bolted while the Ogre Cook stands")
end

function TestBestiary.testEveryOneOfTheWardensGreatBlowsCanBeDodgedInTheOpen()
    local scenario, warden, player =
        facing("warden", (".......\n"):rep(3) .. "..@m...\n" .. (".......\n"):rep(3))
    local announced = 0
    for _ = 1, 30 do
        player.sheet.health = 200
        scenario:play("wait")
        for _, shade in ipairs(scenario.level:entities("shade")) do
            shade:remove()
        end
        local refuge = lists.find(player:tile():neighbors(), function(tile)
            return tile:isEmpty() and not lists.indexOf(warden.threat or {}, tile)
        end)
        announced = announced + (warden.threat and 1 or 0)
        lu.assertNotNil(refuge)
    end
    lu.assertEquals(announced, 4)
end
