local Pen = require("games.asteroids.api.Pen")
local Scenario = require("games.asteroids.rules.Scenario")
local SpaceObject = require("games.asteroids.rules.SpaceObject")
local asteroids = require("games.asteroids.api")
local facade = require("engine.mods.facade")
local field = require("games.asteroids.rules.field")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.asteroids.rules.registry")
local support = require("support")

local log = {}

-- A kind that no other has heard of. It notes what happens to it.
local Probe = class(SpaceObject)

function Probe:ignores()
    return false
end

function Probe:update()
    table.insert(log, "update " .. self.serial)
    if self.spawns then
        self.spawns, self.child = nil, self.universe:add("probe", { x = self.x, vx = 60 })
    end
    if self.deletesChild then
        self.universe:delete(self.child)
    end
end

function Probe:onDeath()
    table.insert(log, "die " .. self.serial)
end

function Probe:collideWithSaucer(saucer)
    table.insert(log, "met " .. saucer.id)
end

function Probe:draw()
    table.insert(log, "draw " .. self.serial)
end

registry:add("object", "probe", Probe)

TestUniverse = {}

function TestUniverse.setUp()
    log = {}
end

local function probes(scenario, ...)
    return table.unpack(lists.map({ ... }, function(fields)
        return scenario:add("probe", fields)
    end))
end

function TestUniverse.testObjectsAreUpdatedAndDrawnOldestFirst()
    local scenario = Scenario()
    probes(scenario, { x = 900 }, { x = 100 }, { x = 500 })
    scenario:step()
    scenario.universe:draw(Pen(1))
    lu.assertEquals(log, { "update 1", "update 2", "update 3", "draw 1", "draw 2", "draw 3" })
end

function TestUniverse.testEverythingMovesAndWrapsAtTheEdges()
    local scenario = Scenario()
    local probe = probes(scenario, { x = 1270, y = 5, vx = 1200, vy = -600, spin = -60 })
    scenario:step()
    lu.assertEquals({ probe.x, probe.y, probe.angle }, { 10, 795, 359 })
end

function TestUniverse.testAnObjectAddedDuringAStepJoinsAtTheStartOfTheNext()
    local scenario = Scenario()
    local parent = facade.show(probes(scenario, { x = 100, spawns = true, collides = false }))
    scenario:step()
    lu.assertEquals({ log, #scenario.universe.objects, parent.child.x }, { { "update 1" }, 1, 100 })
    scenario:step()
    lu.assertEquals({ #scenario.universe.objects, parent.child.x }, { 2, 101 })
end

function TestUniverse.testAddingAndDeletingWithinOneStepLeavesNothingBehind()
    local scenario = Scenario()
    probes(scenario, { spawns = true, deletesChild = true })
    scenario:step()
    lu.assertEquals({ #scenario.universe.objects, scenario.universe.arrivals }, { 1, {} })
end

function TestUniverse.testADeletedObjectCollidesNoFurtherInThatStep()
    local scenario = Scenario()
    probes(scenario, { x = 100 }, { x = 115 }, { x = 85 })
    scenario:step()
    lu.assertEquals(log, { "die 1", "die 2", "update 3" })
end

function TestUniverse.testObjectsCollideAcrossAWrappingCorner()
    local scenario = Scenario()
    probes(scenario, { x = 3, y = 3 }, { x = field.WIDTH - 3, y = field.HEIGHT - 3 })
    scenario:step()
    lu.assertEquals(log, { "die 1", "die 2" })
end

function TestUniverse.testAFastMissileHitsTheFirstSmallTargetInItsWay()
    local scenario = Scenario()
    local far, near = probes(scenario, { x = 300, radius = 1 }, { x = 200, radius = 1 })
    scenario:add("missile", { x = 100, vx = 400 * 60 })
    scenario:step()
    lu.assertEquals({ near.isGone, far.isGone, scenario:count("missile") }, { true, nil, 0 })
end

function TestUniverse.testTheOthersKindPicksTheMethodAndAStrangerGetsTheDefault()
    local scenario = Scenario()
    probes(scenario, { x = 100 })
    scenario:add("saucer", { x = 100 })
    scenario:step()
    lu.assertEquals({ log, scenario:count("saucer") }, { { "met saucer", "update 1" }, 0 })
end

function TestUniverse.testDyingHappensExactlyOnce()
    local scenario = Scenario()
    local probe = facade.show(probes(scenario, {}))
    probe:after(0, "die")
    probe:after(0, "die")
    scenario:step(3)
    probe:die()
    lu.assertEquals(log, { "die 1" })
end

function TestUniverse.testInstanceGivesTheLivingOneOrNil()
    local scenario = Scenario()
    lu.assertEquals({ asteroids.Ship:instance(), asteroids.Saucer:instance() }, {})
    local ship, saucer = scenario:add("ship"), scenario:add("saucer")
    lu.assertIs(asteroids.Ship:instance(), facade.show(ship))
    lu.assertIs(asteroids.Saucer:instance(), facade.show(saucer))
    ship:die()
    lu.assertNil(asteroids.Ship:instance())
end

function TestUniverse.testADeadSaucersTimerNeverTouchesItsSuccessor()
    local scenario = Scenario()
    local first = scenario:add("saucer")
    scenario:play(0.9)
    first:die()
    scenario:add("saucer")
    scenario:play(0.5)
    lu.assertEquals(scenario:count("missile"), 0)
    scenario:play(6)
    lu.assertEquals(scenario:count("saucer"), 1)
end

function TestUniverse.testABadNumberIsBlamedOnItsKind()
    local scenario = Scenario()
    probes(scenario, { vx = 0 / 0 })
    local _, fault = pcall(scenario.step, scenario)
    lu.assertStrContains(tostring(fault), "object 'probe': 'vx', over one step, must be a number")
end

function TestUniverse.testSinesAgreeWithTheCLibrarys()
    for degrees = -725, 725, 7.25 do
        local x, y = field.polar(degrees, 1)
        lu.assertAlmostEquals(x, math.cos(math.rad(degrees)), 1e-12)
        lu.assertAlmostEquals(y, math.sin(math.rad(degrees)), 1e-12)
    end
end

TestCollisions = {}

local KINDS =
    { "ship", "saucer", "asteroid", "own missile", "saucer's missile", "explosion", "probe" }

-- For each pair in which both die, the player's points. In any other pair neither does.
local FATAL = {
    ["ship + saucer"] = 200,
    ["ship + asteroid"] = 20,
    ["ship + own missile"] = 0,
    ["ship + saucer's missile"] = 0,
    ["ship + probe"] = 0,
    ["saucer + asteroid"] = 0,
    ["saucer + own missile"] = 200,
    ["saucer + saucer's missile"] = 0,
    ["asteroid + own missile"] = 20,
    ["asteroid + saucer's missile"] = 0,
    ["asteroid + probe"] = 0,
    ["own missile + probe"] = 0,
    ["saucer's missile + probe"] = 0,
    ["probe + probe"] = 0,
}

---A missile's owner is another of that kind, far away.
local function place(scenario, kind)
    local fields = { x = 100, y = 100 }
    if kind:find("missile") then
        fields.owner =
            scenario:add(kind:find("own") and "ship" or "saucer", { x = 800, collides = false })
    end
    return scenario:add(kind:match("%a+$"), fields)
end

local function outcomeOf(first, second)
    local scenario = Scenario()
    local a, b = place(scenario, first), place(scenario, second)
    scenario:step()
    return { a.isGone == true, b.isGone == true, scenario.universe.score.points }
end

function TestCollisions.testEveryPairOfKindsInBothOrders()
    for index, first in ipairs(KINDS) do
        for _, second in ipairs(table.move(KINDS, index, #KINDS, 1, {})) do
            local pair = first .. " + " .. second
            local points = FATAL[pair]
            local forward = { points ~= nil, points ~= nil, points or 0 }
            local backward = forward
            if pair == "saucer + probe" then -- the probe has its own method for that
                forward, backward = { true, false, 0 }, { false, true, 0 }
            end
            lu.assertEquals(outcomeOf(first, second), forward, pair)
            lu.assertEquals(outcomeOf(second, first), backward, pair .. ", the other way round")
        end
    end
end

function TestCollisions.testTheTableHasEveryKindThatCanCollide()
    for _, kind in ipairs(registry:all("object")) do
        local isListed = lists.indexOf(KINDS, kind.id) or kind.id == "missile"
        lu.assertTrue(isListed ~= nil and isListed ~= false or not kind.collides, kind.id)
    end
end

function TestCollisions.testASettingLetsMissilesShootDownMissiles()
    support.withNumber("missilesHitMissiles", true, function()
        lu.assertEquals(outcomeOf("own missile", "saucer's missile"), { true, true, 0 })
        lu.assertEquals(outcomeOf("saucer's missile", "own missile"), { true, true, 0 })
    end)
end

function TestCollisions.testNoMissileHitsItsOwnerAsItLeavesTheGun()
    local scenario = Scenario()
    scenario:add("saucer", { x = 100, y = 100 })
    local ship = scenario:add("ship")
    scenario:add("missile", { owner = ship, x = ship.x, y = ship.y, vx = 100 })
    scenario:play(1.2)
    lu.assertEquals({ scenario:count("ship"), scenario:count("saucer") }, { 1, 1 })
end

function TestCollisions.testTheSaucerCanKillTheShip()
    local scenario = Scenario()
    scenario:add("ship", { x = 300, y = 100 })
    scenario:add("saucer", { x = 200, y = 100, isSmall = true })
    scenario:play(1.3)
    lu.assertEquals({ scenario:count("ship"), scenario:count("saucer") }, { 0, 1 })
end
