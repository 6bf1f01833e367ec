local aims = require("games.dungeon.view.aims")
local commands = require("games.dungeon.rules.run.commands")
local facade = require("engine.mods.facade")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local shoves = require("games.dungeon.rules.shoves")
local stage = require("stage")
local support = require("support")

local assertAt, lossOf, show = support.assertAt, stage.lossOf, facade.show
local shoving = library.shipped:require("dungeon.shoving")
local tactics = library.shipped:require("dungeon.tactics")

stage.addMonster("flyer", { strategy = "still", tags = { "flying" } })
stage.addMonster("stump", { strategy = "still", rooted = true })

TestShoves = {}

function TestShoves.testANeighbourGoesOneCellAndIsUnhurt()
    local scenario = stage.of("@d..")
    scenario:play("shove east")
    scenario:assertPicture("@.d.")
    lu.assertEquals({ scenario.run.turn, lossOf(scenario:get("d")) }, { 1, 0 })
end

function TestShoves.testShovingNothingOrTheImmovableTakesNoTurn()
    local scenario = stage.of("s@.", nil, { s = "stump" })
    scenario:play("shove east", "shove west", "shove", "shove sideways")
    lu.assertEquals(scenario.run.turn, 0)
    lu.assertStrContains(scenario:said(), "nothing there to shove")
    lu.assertStrContains(scenario:said(), "will not budge")
    lu.assertStrContains(scenario:said(), "Give a direction")
end

function TestShoves.testNothingIsShovedThroughAWall()
    local scenario = stage.of("@.\n2d2")
    scenario.level:tile(1, 1):moveEntity(scenario.player)
    scenario:play("shove south")
    lu.assertEquals(scenario.run.turn, 0)
end

function TestShoves.testAWallHurtsAndStuns()
    for _, picture in ipairs({ "@d#", "@d2", "@d" }) do
        local scenario = stage.of(picture)
        scenario:play("shove east")
        lu.assertEquals(lossOf(scenario:get("d")), 3)
        lu.assertTrue(scenario:get("d"):hasStatus("stunned"))
        lu.assertEquals(scenario:eventsOf("hurt")[1].damageType, "shove")
        lu.assertIs(scenario:eventsOf("hurt")[1].source, scenario.player)
    end
end

function TestShoves.testACreatureHurtsAndStunsBoth()
    local scenario = stage.of("@de.")
    scenario:play("shove east")
    for x, symbol in ipairs({ "d", "e" }) do
        assertAt(scenario:get(symbol), x, 0)
        lu.assertEquals(lossOf(scenario:get(symbol)), 3)
        lu.assertTrue(scenario:get(symbol):hasStatus("stunned"))
    end
end

function TestShoves.testTheGroundActsOnWhatLandsThere()
    local scenario = stage.of("@d^")
    scenario:play("shove east")
    lu.assertEquals(lossOf(scenario:get("d")), 5)
end

function TestShoves.testWhatAShoveMeetsIsARowThatContentCanAdd()
    registry:add("thing", "cushion", { name = "cushion", sprite = "slime", obstacle = "solid" })
    registry:add("interaction", "soft_landing", {
        resident = "cushion",
        mover = "monster",
        crash = function(_, mover)
            mover:addStatus("asleep", 9)
        end,
    })
    local scenario = stage.of("@dc", nil, { c = "cushion" })
    scenario:play("shove east")
    lu.assertEquals(lossOf(scenario:get("d")), 0)
    lu.assertTrue(scenario:get("d"):hasStatus("asleep"))
    lu.assertFalse(scenario:get("d"):canStep(scenario.level:tile(2, 0)))
end

function TestShoves.testABarrelRollsUntilItHitsAndThenBreaks()
    local scenario = stage.of("@0....d.")
    scenario:play("shove east")
    scenario:assertPicture("@.....d.")
    lu.assertEquals(lossOf(scenario:get("d")), 6)
end

function TestShoves.testAFullBarrelSpills()
    local scenario = stage.of("@B.....", nil, { B = "oil_barrel" })
    scenario:play("shove east")
    lu.assertStrMatches(stage.trace(scenario, "oil"), "%.%.%.+x+")
end

function TestShoves.testAKegRollsAndGoesOffOnWhoeverItHits()
    local scenario = stage.of("@K....d")
    scenario:play("shove east")
    scenario:assertPicture("@.....d")
    lu.assertEquals({ lossOf(scenario:get("d")), lossOf(scenario.player) }, { 10, 0 })
end

function TestShoves.testARolledKegNeverStaysInTheWay()
    local scenario = stage.of("@K....")
    scenario:play("shove east")
    scenario:assertPicture("@....K")
    stage.wait(scenario, 2)
    scenario:assertPicture("@.....")
end

function TestShoves.testIceSlides()
    local scenario = stage.of("@d___..")
    scenario:play("shove east")
    assertAt(scenario:get("d"), 5, 0)
    local flying = stage.of("@f___..", nil, { f = "flyer" })
    flying:play("shove east")
    assertAt(flying:get("f"), 2, 0)
end

function TestShoves.testAPitDropsAMonsterALevel()
    local scenario = stage.of(">@dO", nil, { [">"] = "way_down" })
    scenario:play("shove east")
    scenario:assertPicture(">@.O")
    scenario:play("west")
    local fallen = scenario.level:entities("dummy")
    lu.assertEquals({ scenario.level.depth, #fallen, lossOf(fallen[1]) }, { 2, 1, 10 })
end

function TestShoves.testWhatFliesDoesNotFall()
    local scenario = stage.of("Od@fO", nil, { f = "flyer" })
    local function preview(line)
        return aims.describe(aims.of(scenario.run, line))
    end
    lu.assertStrContains(preview("shove east"), "pit. But it will not fall in.")
    lu.assertEquals(preview("shove west"), "The dummy is shoved into the pit.")
    scenario:play("shove east")
    scenario:assertPicture("Od@fO")
end

function TestShoves.testAPitDropsTheHeroToo()
    local scenario = stage.of("b@O")
    support.always(
        scenario:get("b"),
        support.Moves.custom("barge", function(brute)
            shoving.shove(brute, brute.run.player)
        end)
    )
    scenario:play("wait")
    lu.assertEquals({ scenario.level.depth, lossOf(scenario.player) }, { 2, 5 })
end

function TestShoves.testSheJumpsOnlyIfSheMeansTo()
    local scenario = stage.of("@O")
    scenario:play("east", "wait", "east")
    lu.assertEquals(scenario.level.depth, 1)
    scenario:play("east")
    lu.assertEquals(scenario.level.depth, 2)
end

function TestShoves.testNoPitLeadsPastTheLastDepth()
    local scenario = stage.of("@O", { depth = 10 })
    scenario:play("east", "east")
    lu.assertEquals(scenario.level.depth, 10)
end

function TestShoves.testNobodyWalksIntoAPit()
    local scenario = stage.of("@Ob")
    stage.wait(scenario, 10)
    scenario:assertPicture("@Ob")
end

function TestShoves.testMarksMoveWithTheMonsterAndHitWhateverIsThere()
    local scenario = stage.of([[
        .e..
        ...b
        ...@
    ]])
    local archer = scenario:get("b")
    archer:threaten({ scenario.level:tile(2, 1), scenario.level:tile(1, 1) })
    support.always(archer, tactics.unleash("blast", 7))
    scenario:play("shove north")
    lu.assertEquals(lossOf(scenario:get("e")), 7)
    lu.assertIs(scenario:eventsOf("hurt")[1].source, archer)
end

function TestShoves.testMarksDoNotMoveThroughAWall()
    local scenario = stage.of("@d..22")
    scenario:get("d"):threaten({ scenario.level:tile(2, 0), scenario.level:tile(3, 0) })
    scenario:play("shove east")
    lu.assertEquals(lists.map(scenario.player:threatenedTiles(), tostring), { "(3, 0)" })
end

function TestShoves.testMonstersPullAndSwap()
    local scenario = stage.of("@.^.d")
    local player, dummy = scenario.player, scenario:get("d")
    shoving.pull(show(dummy), show(player))
    scenario:assertPicture("..^@d")
    lu.assertEquals(lossOf(player), 5)
    shoving.swap(show(dummy), show(player))
    scenario:assertPicture("..^d@")
end

function TestShoves.testAStunnedHeroLosesOneStepAndCannotBeHeldDown()
    local scenario = stage.of("#..\n#@b")
    support.always(
        scenario:get("b"),
        support.Moves.custom("barge", function(brute)
            shoving.shove(brute, brute.run.player)
        end)
    )
    scenario:play("wait", "north")
    assertAt(scenario.player, 1, 0)
    scenario:play("north")
    assertAt(scenario.player, 1, 1)
end

function TestShoves.testShovingAloneHoldsNothingDownForEver()
    for _, picture in ipairs({ "@b#", "@b." }) do
        local scenario = stage.of(picture)
        scenario.player.sheet.maxHealth, scenario.player.sheet.health = 500, 500
        while scenario.run.turn < 20 do
            local turn = scenario.run.turn
            scenario:play("shove east")
            scenario:play(scenario.run.turn == turn and "wait" or nil)
        end
        lu.assertTrue(#scenario:eventsOf("attacked") >= 8, picture)
    end
end

function TestShoves.testThePreviewIsWhatHappens()
    local scenario = stage.of("@d__.e")
    local before = scenario.run:hash()
    local aim = commands.parse("shove").aim(scenario.run, "east")
    lu.assertEquals(scenario.run:hash(), before)
    scenario:play("shove east")
    lu.assertIs(facade.subjectOf(aim.path[#aim.path]), scenario:get("d"):tile())
end

local function randomPicture(dice)
    local rows = {}
    for y = 1, 6 do
        local symbols = {}
        for x = 1, 8 do
            symbols[x] =
                dice:pick({ ".", ".", ".", "_", "_", "2", "#", "d", "b", "0", "K", "^", "O" })
        end
        rows[y] = table.concat(symbols)
    end
    return "@" .. table.concat(rows, "\n"):sub(2)
end

local function assertInvariant(level)
    local listed = 0
    for _, tile in ipairs(level:floor()) do
        local bodies = 0
        for _, entity in ipairs(tile:contents()) do
            lu.assertTrue(entity:tile() == tile, "a tile lists what is elsewhere")
            bodies = bodies + ((entity.sheet or entity:isSolid()) and 1 or 0)
            listed = listed + 1
        end
        lu.assertTrue(bodies <= 1, "two bodies share a tile")
    end
    lu.assertEquals(listed, #level:entities())
end

function TestShoves.testShovesKeepTheMoveInvariantAndCrossNoWall()
    local crossings = 0
    for seed = 1, 25 do
        local dice = random.stream(seed, "shoves")
        local scenario = stage.of(randomPicture(dice), { seed = seed, depth = 10 })
        local run = scenario.run
        for _ = 1, 30 do
            local target = dice:pick(run.level:entities())
            local events = run:happen(function()
                shoves.knock(target, dice:pick({ "north", "east", "south", "west" }))
            end)
            for _, event in ipairs(events) do
                if event.type == "moved" and event.from and event.entity ~= run.player then
                    lu.assertTrue(event.from:isOpenTo(event.to), "it went through a wall")
                    crossings = crossings + 1
                end
            end
            assertInvariant(run.level)
            scenario:play("wait")
        end
    end
    lu.assertTrue(crossings > 100)
end
