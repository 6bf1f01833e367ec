-- Attacks that mark their cells a turn before they land.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local sparring = require("sparring")
local stage = require("stage")
local support = require("support")

local facing, lost, open = sparring.facing, sparring.lost, sparring.open

TestMarks = {}

---The level with an x on each marked cell, or an X if Dot is there.
local function marksOf(scenario, monster)
    local rows = {}
    for row in scenario:picture():gmatch("[^\n]+") do
        table.insert(rows, row)
    end
    for _, tile in ipairs(monster.threat or {}) do
        local row, mark = rows[#rows - tile.y], tile == scenario.player:tile() and "X" or "x"
        rows[#rows - tile.y] = row:sub(1, tile.x) .. mark .. row:sub(tile.x + 2)
    end
    return table.concat(rows, " ")
end

---By kind, a fresh fight that has come to its first marks, for each kind that makes any.
local function fightsToTheMark()
    local fights, hostile = {}, 0
    for _, definition in ipairs(support.shipped("monster")) do
        hostile = hostile + (definition.friendly and 0 or 1)
        for _, middle in ipairs(definition.friendly and {} or { "..@.m..", "...@m.." }) do
            local scenario, monster = facing(definition.id, open(middle))
            if not fights[definition.id] and sparring.waitForMarks(scenario, monster) then
                fights[definition.id] = scenario
            end
        end
    end
    return fights, hostile
end

function TestMarks.testMostHostileMonstersMarkCellsAndSomeDoOnDepthOne()
    local fights, hostile = fightsToTheMark()
    local marking, early = 0, 0
    for kind in pairs(fights) do
        local depths = registry:get("monster", kind).depths
        marking, early = marking + 1, early + (depths and depths[1] == 1 and 1 or 0)
    end
    lu.assertTrue(2 * marking > hostile, ("%d of %d"):format(marking, hostile))
    lu.assertTrue(early > 0)
end

function TestMarks.testThereIsOneByTheFirstWayDown()
    for seed = 1, 15 do
        local run = GameRunner(seed, "story")
        run:begin()
        local imp = lists.find(run.level:entities("imp"), function(imp)
            return imp:tile():rangeTo(run.level.exit) <= 5
        end)
        lu.assertNotNil(imp, "seed " .. seed)
    end
end

function TestMarks.testEachLandsOnWhoeverStandsThereInHerPlace()
    for kind, scenario in pairs((fightsToTheMark())) do
        local monster, player, level = scenario:get("m"), scenario.player, scenario.level
        local spot, before = player:tile(), lost(player)
        level:tile(0, 0):moveEntity(player)
        for _, shade in ipairs(level:entities("shade")) do
            shade:remove()
        end
        local dummy = level:spawn("dummy", spot)
        while monster.threat do
            scenario:play("wait")
        end
        lu.assertTrue(stage.lossOf(dummy) > 0 or dummy:hasStatus("held"), kind)
        lu.assertTrue(lost(player) <= before, kind)
    end
end

function TestMarks.testEachHasItsShape()
    local shapes = {
        bat = { "..@.m", "..... ..... .xXxm ..... ....." },
        imp = { ".@..m", "..... ..... .Xx.m ..... ....." },
        boar = { ".@..m", "..... ..... xXxxm ..... ....." },
        sentinel = { "...@m", "..... ..... ..xXm ..... ....." },
        ember_newt = { "..@.m", "..... ..x.. ..Xxm ..x.. ....." },
        spider = { "..@.m", "..... ..... .xX.m .xx.. ....." },
        skeleton = { "..@m.", "..... ..xx. ..Xm. ..... ....." },
        troll = { "..@m.", "..... .xx.. .xXm. .xx.. ....." },
        lamp_moth = { "..@m.", "..... ..xxx ..Xmx ..xxx ....." },
        gargoyle = { "..@m.", "..... .x.x. ..Xm. .x.x. ....." },
        serpent = { "..@m.", "..... ..... ..Xm. ..... ....." },
        ghost = { "@.m..", "..x.. .x.x. X.m.x .x.x. ..x.." },
        puffball = { "@.m..", "..x.. .xxx. Xxmxx .xxx. ..x.." },
        ogre_cook = { "..@m.", "..... ..x.. ..Xm. ..x.. ....." },
    }
    for kind, case in pairs(shapes) do
        local scenario, monster = facing(kind, open(case[1]))
        sparring.waitForMarks(scenario, monster)
        lu.assertEquals(marksOf(scenario, monster), case[2], kind)
    end
end

function TestMarks.testNothingHurtsHerFromOutOfSightUnmarked()
    for _, definition in ipairs(support.shipped("monster")) do
        local scenario, _, player = facing(definition.id, open(".@....m."), {}, { depth = 5 })
        player.lamp = "shuttered"
        for _ = 1, 12 do
            local isWarned = lists.indexOf(player:threatenedTiles(), player:tile())
            for _, event in ipairs(scenario.run:perform("wait")) do
                local source = event.type == "hurt" and event.entity == player and event.source
                local isHidden = source and source:exists() and not source:isLit()
                lu.assertTrue(isWarned ~= nil or not isHidden, definition.id)
            end
        end
    end
end

function TestMarks.testSheIsToldWhenSomethingUnseenTakesAim()
    local scenario, imp, player = facing("imp", open(".@....m."))
    player.lamp = "low"
    lu.assertNotNil(sparring.waitForMarks(scenario, imp))
    lu.assertFalse(imp:isLit())
    lu.assertStrContains(scenario:said(), "Something in the dark takes aim at Dot!")
end

function TestMarks.testAShovedArcherShootsSomeoneElse()
    local scenario, archer, player = facing("bone_archer", "d....\n@...m\n.....")
    scenario:play("wait")
    scenario.level:tile(4, 0):moveEntity(player)
    scenario:play("shove north")
    lu.assertEquals(stage.lossOf(scenario:get("d")), 2 * archer.sheet.strength)
end

function TestMarks.testAMarkedBlowLightsAKegAndBurstsABarrel()
    local scenario = facing("ogre_cook", ".K.\n.@m\n.0.")
    sparring.waitForMarks(scenario, scenario:get("m"))
    scenario:play("west")
    lu.assertEquals(
        { scenario:get("K").threat ~= nil, scenario:get("0"):exists() },
        { true, false }
    )
end

function TestMarks.testADoorShutInTimeStopsOne()
    local scenario, _, player = facing("bone_archer", "@22m")
    scenario:connect(0, 0, "east", "door"):open()
    scenario:play("wait")
    lu.assertNotEquals(player:threatenedTiles(), {})
    scenario:play("shut east")
    lu.assertEquals(lost(player), 0)
end

function TestMarks.testASwingAtNobodyCostsTheNextTurn()
    local scenario, skeleton, player = facing("skeleton", open("..@m."))
    scenario:play("wait", "south", "north")
    lu.assertEquals({ lost(player), skeleton.threat }, { 0 })
    lu.assertStrContains(scenario:said(), "The Skeleton hits nothing, and staggers.")
end
