-- Each challenge, against the rank below it.
local classroom = require("classroom")
local lu = require("luaunit")
local stage = require("stage")

local harmTo = classroom.harmTo

TestChallenges = {}

---What comes of the same play without the challenge of that rank, and with it.
local function outcomes(rank, picture, play, options, legend)
    local results = {}
    for index, challenge in ipairs({ rank - 1, rank }) do
        options = options or {}
        options.challenge = challenge
        results[index] = play(classroom.of("", picture, options, legend))
    end
    return results
end

function TestChallenges.testALeakyLampSpillsWhenSheIsHit()
    local function play(scenario, player)
        scenario:play("wait")
        return player:tile():amountOf("oil")
    end
    lu.assertEquals(outcomes(1, "@b", play), { 0, 5 })
end

function TestChallenges.testHueAndCryBringsThoseOutOfSight()
    local function play(scenario)
        local farOff = scenario:get("e")
        farOff.awareness = "wandering"
        scenario:play("wait")
        return farOff.awareness
    end
    lu.assertEquals(outcomes(2, "@..d.\n####.\ne....", play), { "wandering", "searching" })
end

function TestChallenges.testOnceBittenBracesTheOnlookers()
    local function play(scenario)
        scenario:play("shove east")
        return scenario:get("e"):hasStatus("braced")
    end
    lu.assertEquals(outcomes(3, "e@d.", play), { false, true })
end

function TestChallenges.testSlowMedicineHealsAsMuchInTheEnd()
    local function play(scenario, player)
        player.sheet.health = 10
        player:receive("tonic")
        local atOnce = -harmTo(player, scenario, "use tonic")
        stage.wait(scenario, 12)
        return { atOnce, player.sheet.health }
    end
    lu.assertEquals(outcomes(4, "@d", play), { { 20, 30 }, { 2, 30 } })
end

function TestChallenges.testCurfewSendsAHunterOnceSheIsLate()
    local function play(scenario)
        scenario.run.turn = 198
        scenario:play("wait")
        local early = #scenario.level:entities("monster")
        scenario:play("wait")
        return { early, #scenario.level:entities("monster") }
    end
    lu.assertEquals(outcomes(5, "@" .. ("."):rep(14), play), { { 0, 0 }, { 0, 1 } })
end

function TestChallenges.testSchoolFeesArePaidInHealthOrNotAtAll()
    local function play(scenario, player)
        scenario.run.choices:offer("lesson", { depth = 2 })
        local count = #scenario.run.choices:current().options
        scenario:play("choose " .. count)
        return { count, #player:lessons() > 0 }
    end
    lu.assertEquals(outcomes(6, "@.", play), { { 3, true }, { 4, false } })
    local scenario, player = classroom.of("cramming", "@.", { challenge = 6 })
    scenario.run.choices:offer("lesson", { depth = 2 })
    lu.assertEquals(harmTo(player, scenario, "choose 1"), 2)
end

function TestChallenges.testOnlyThoseEndedByABlowAreRestless()
    local function play(scenario, _, dummy)
        dummy.sheet.health, scenario:get("e").sheet.health = 1, 1
        scenario:play("shove west", "east")
        stage.wait(scenario, 3)
        return #scenario.level:entities("shade")
    end
    lu.assertEquals(outcomes(7, "e@d", play), { 0, 1 })
end

function TestChallenges.testHotTempersLeaveTheMarkedCellsBurning()
    local function play(scenario, player)
        local marked = player:tile()
        scenario:play("wait", "north")
        return marked:amountOf("fire") > 0
    end
    lu.assertEquals(outcomes(8, "....\n@..m", play, nil, { m = "imp" }), { false, true })
end

function TestChallenges.testAVendettaHastensOnlyThoseNear()
    local function play(scenario, _, dummy)
        dummy.sheet.health = 1
        scenario:play("east")
        return { scenario:get("e"):hasStatus("hasted"), scenario:get("f"):hasStatus("hasted") }
    end
    local results = outcomes(9, "@d.e...f", play, nil, { f = "dummy" })
    lu.assertEquals(results, { { false, false }, { true, false } })
end

function TestChallenges.testAMonsterIsOnGuardUntilItIsStunned()
    local function play(scenario, _, dummy)
        local plain = harmTo(dummy, scenario, "east")
        scenario:play("shove east")
        return { plain, harmTo(dummy, scenario, "east") }
    end
    lu.assertEquals(outcomes(10, "@d", play), { { 4, 4 }, { 2, 4 } })
end
