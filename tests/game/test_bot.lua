local Bot = require("games.dungeon.bot.Bot")
local Inspector = require("games.dungeon.bot.Inspector")
local Kills = require("games.dungeon.bot.Kills")
local Outlook = require("games.dungeon.bot.screen.Outlook")
local Scenario = require("games.dungeon.rules.run.Scenario")
local Tally = require("games.dungeon.bot.Tally")
local game = require("games.dungeon.game")
local lu = require("luaunit")
local newReport = require("games.dungeon.bot.newReport")
local shell = require("shell")

TestBot = { setUp = shell.setUp, tearDown = shell.tearDown }

local SHORT_DUNGEON = { ["short.lua"] = 'dungeon.tune("lastDepth", 2)' }

---Plays until the level is left, and returns the commands.
local function playLevel(scenario)
    local bot, commands = Bot(), {}
    while scenario.run.level.depth == 1 and not scenario.run.result and #commands < 500 do
        local command = bot:choose(Outlook(scenario.run))
        if not command then
            break
        end
        scenario:play(command)
        table.insert(commands, command)
    end
    return table.concat(commands, " ")
end

local function withExit(picture, legend)
    legend[">"] = legend[">"] or "way_down"
    local scenario = Scenario(picture, legend)
    scenario.level.exit = scenario:get(">"):tile()
    scenario.level:relight()
    return scenario
end

function TestBot.testItFetchesAKeyAndOpensTheLock()
    local scenario = withExit("k..@.2222>", { k = "key" })
    scenario:connect(4, 0, "east", "locked_door")
    playLevel(scenario)
    lu.assertEquals(scenario.level.depth, 2)
end

function TestBot.testItSearchesTheWallsWhenThereIsNoOtherWay()
    local scenario = withExit("@...2222>", {})
    scenario:connect(3, 0, "east", "secret_door")
    scenario:roll(100, 100, 100, 100, 100, 100, 100, 100)
    lu.assertStrContains(playLevel(scenario), "north")
    lu.assertEquals(scenario.level.depth, 2)
end

function TestBot.testItPutsOnWhatAGateAsksFor()
    local scenario = withExit("@...2222>", {})
    scenario.player.inventory:add("feathered_cap")
    scenario:connect(3, 0, "east", "gate")
    lu.assertStrContains(playLevel(scenario), "use feathered_cap")
    lu.assertEquals(scenario.level.depth, 2)
end

function TestBot.testItDrinksWhenLosingAndWieldsTheBetterWeapon()
    local scenario = withExit("s@>", { s = "slime" })
    scenario.player:receive("dagger")
    scenario.player:receive("sword")
    scenario.player:receive("tonic")
    scenario.player.sheet.health = 2
    local commands = playLevel(scenario)
    lu.assertStrMatches(commands, "use tonic .*")
    lu.assertTrue(scenario.player:wears("sword"))
end

function TestBot.testItFightsWhatGuardsTheGoal()
    local scenario = withExit("@..>\n#..w", { [">"] = "dawn_lantern", w = "slime" })
    scenario:get(">").keeper = scenario:get("w")
    scenario:get("w"):setStrategy("guardian")
    playLevel(scenario)
    lu.assertEquals(scenario.run.result, "won")
end

function TestBot.testItGivesUpWhenWalledIn()
    local scenario = withExit("@.#.>", {})
    local _, count = playLevel(scenario):gsub("%a+", "")
    lu.assertTrue(count < 20 and scenario.level.depth == 1)
end

-- At many moments of a real game, everything out of Dot's sight is taken away or shut.
function TestBot.testWhatDotCannotSeeNeverSwaysIt()
    local run, bot, tried = game.create({ seed = 5, mode = "story" }), Bot(), 0
    run:begin()
    while run.level.depth < 4 do
        if run.turn % 3 == 0 then
            local blinded = game.decode(game.encode(run), "a copy")
            for _, entity in ipairs(blinded.level:entities()) do
                local isKnown = entity.spotted
                    and (entity:definition().lurks or entity:isStopped("acting"))
                if not (isKnown or entity:isShown()) then
                    entity:remove()
                end
            end
            for _, passage in ipairs(blinded.level:passages()) do
                if not (passage.from:isSeen() or passage.to:isSeen()) then
                    blinded.level:connect(passage.from, passage.to, "none")
                end
            end
            blinded.random = blinded.random:split()
            lu.assertEquals(Bot():choose(Outlook(blinded)), Bot():choose(Outlook(run)))
            tried = tried + 1
        end
        run:perform(bot:choose(Outlook(run)))
    end
    lu.assertTrue(tried > 100)
end

function TestBot.testSavingAndLoadingAfterEveryTurnChangesNoHash()
    local saveFile, path = require("engine.state.saveFile"), shell.folder .. "/each.save"
    local unbroken, bot = game.create({ seed = 2, mode = "story" }), Bot()
    unbroken:begin()
    local reloaded = game.decode(game.encode(unbroken), "a copy")
    while not unbroken.result do
        local command = bot:choose(Outlook(unbroken))
        unbroken:perform(command)
        reloaded:perform(command)
        local bytes = game.encode(reloaded)
        lu.assertTrue(bytes == game.encode(unbroken), "turn " .. unbroken.turn)
        assert(saveFile.write(path, { turn = reloaded.turn }, bytes))
        reloaded = game.decode(assert(saveFile.read(path)).bytes, path)
    end
    lu.assertEquals({ reloaded.result, reloaded.level.depth }, { "won", 10 })
end

function TestBot.testAShortSweepIsWonAndEveryRecordingVerifies()
    local status, output, errors = shell.run("bot --seeds 1..6 --record r")
    lu.assertEquals({ status, errors }, { 0, "" })
    lu.assertStrContains(output, "6 story runs: 6 won, 0 lost, 0 stuck, 0 error")
    lu.assertStrContains(output, "Depth reached:\n     10  6 runs\n")
    status, output = shell.run("replay --verify r/*")
    lu.assertEquals({ status, output:match("[^\n]*\n$") }, { 0, "6 of 6 recordings verified\n" })
end

function TestBot.testASeedGoesTheSameWayInAnyRangeEvenIfAModKeepsLocals()
    local counting = [[
        local turns = 0
        dungeon.register.listener("count", { event = "turnEnded", handle = function(_, run)
            turns = turns + 1
            run.turnsEver = turns
        end })
    ]]
    shell.mod("m", "m", { ["count.lua"] = counting, ["short.lua"] = SHORT_DUNGEON["short.lua"] })
    local _, all = shell.run("bot --seeds 1..3 --mode iron --json --jobs 1 --mod m")
    local _, last = shell.run("bot --seeds 3 --mode iron --json --mod m --record r")
    local shape = '{"seed": %d, "result": "%a+", "depth": %d, "turns": %d+, "defeats": %d, '
        .. '"cause": [^,]+, "causes": %b[], '
        .. '"kills": {"blow": %d+, "thrown": %d+, "shove": %d+, "element": %d+, "monster": %d+, '
        .. '"other": %d+}, "hero": "dot", "route": %b[], "lessons": %b[], "kit": %b[], '
        .. '"hash": "%x+"}\n'
    lu.assertStrMatches(all, shape:rep(3))
    lu.assertEquals(all:sub(-#last), last)
end

function TestBot.testItUsesAModsItemAndAbility()
    local armoury = [[
        local function smite(_, tile)
            local monster = tile:find("monster")
            if monster then monster:hurt(999, "a bolt") end
            return true
        end
        local register = dungeon.register
        register.item("bolt", { name = "bolt", sprite = "dart", throw = smite })
        register.item("wand", { name = "wand", sprite = "dart", ability = "smite" })
        register.ability("smite", { name = "Smite", description = "", sprite = "dart",
            recharge = 100, range = 4, perform = smite })
        register.monster("brute", { name = "Brute", sprite = "troll", strategy = "nasty",
            health = { 500, 500 }, strength = { 4, 4 }, speed = { 5, 5 } })
        register.listener("arm", { event = "arrived", handle = function(_, run)
            run.player:receive("%s")
            run.level:spawn("brute", run.level:freeTileNear(run.player:tile()))
        end })
        register.listener("end", { event = "turnEnded", handle = function(_, run)
            if run.turn == 10 then run:finish("won") end
        end })
    ]]
    for item, command in pairs({ bolt = "throw m:bolt", wand = "ability m:smite" }) do
        shell.mod("m", "m", { ["m.lua"] = armoury:format(item) })
        shell.edit("m/mod.lua", "api = 1", "api = 2")
        shell.succeed("bot --seeds 1 --mod m --record " .. item)
        local recording = item .. "/story-1.recording"
        lu.assertStrContains(shell.read(shell.folder .. "/" .. recording), command)
        shell.succeed("replay --verify --mod m " .. recording)
    end
end

function TestBot.testItPlaysAnyHeroChallengeAndStyle()
    shell.mod("m", "m", SHORT_DUNGEON)
    local options =
        "bot --seeds 2 --mode iron --mod m --hero hob --challenge 2 --style brawler --record r"
    local output = shell.succeed(options .. " --json")
    lu.assertStrMatches(
        output,
        '.*"hero": "hob", "route": %["[%a_]+", "[%a_]+"%], "lessons": %["%a.*'
    )
    local recording = shell.read(shell.folder .. "/r/iron-2.recording")
    lu.assertStrContains(recording, "challenge 2\n")
    for _, artful in ipairs({ " shove ", " lamp ", " throw ", " ability ", " choose 2" }) do
        lu.assertNotStrContains(recording, artful)
    end
    shell.succeed("replay --verify r/iron-2.recording --mod m")
    for _, bad in ipairs({ "--style coward", "--hero nobody", "--challenge 99" }) do
        lu.assertEquals(shell.run("bot --seeds 1 " .. bad), 2, bad)
    end
end

function TestBot.testTheSummaryGivesTheMedianWinAndTheCommonestBuild()
    local tally = Tally()
    for seed, turns in ipairs({ 100, 900, 200, 50 }) do
        local report = newReport(seed)
        report.result, report.depth, report.turns = seed < 4 and "won" or "lost", 3, turns
        report.kit = { seed == 1 and "whip" or "sword", "chain_mail" }
        report.route, report.met = { "main_way", tostring(seed) }, { ["region cave"] = true }
        tally:add(report)
    end
    local summary = tally:summary("iron")
    lu.assertStrContains(summary, "Deaths by depth:\n      3  1 (100%)\n")
    lu.assertStrContains(summary, "A median win takes 200 turns.")
    lu.assertStrContains(summary, "67%  weapon: sword\n   100%  armour: chain_mail\n    33%  route")
    lu.assertStrContains(summary, "region 1/")
end

local function sweepWith(source, options)
    shell.mod("m", "m", { ["m.lua"] = source })
    return shell.run("bot --seeds 4 --json --mod m " .. (options or ""))
end

local function atTurn5(action)
    local listener = 'dungeon.register.listener("l", { event = "turnEnded", '
        .. "handle = function(_, run) if run.turn == 5 then %s end end })"
    return listener:format(action)
end

function TestBot.testAScriptErrorEndsWithStatus1AndARecordingOfIt()
    local status, output, errors = sweepWith(atTurn5('error("on purpose")'), "--record r")
    lu.assertEquals(status, 1)
    lu.assertStrContains(output, '"result": "error"')
    lu.assertStrContains(errors, "m/m.lua:1: on purpose (seed 4, depth 1, turn 4; recorded in r/")
    status, output, errors = shell.run("replay --verify r/story-4.recording --mod m")
    lu.assertEquals({ status, output }, { 1, "" })
    lu.assertStrContains(errors, "m/m.lua:1: on purpose")
end

function TestBot.testAnEndlessLoopIsAnErrorToo()
    local status, _, errors = sweepWith(atTurn5("while true do end"))
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "m/m.lua:1: still running")
end

function TestBot.testBeingStuckEndsWithStatus1()
    local wallIn = "for _, next in ipairs(run.player:tile():neighbors()) do if next:isFloor() then "
        .. 'run.level:connect(run.player:tile(), next, "none") end end'
    local status, output, errors = sweepWith(atTurn5(wallIn))
    lu.assertEquals(status, 1)
    lu.assertStrContains(output, '"result": "stuck"')
    lu.assertStrContains(errors, "the bot is stuck")
end

function TestBot.testAWayOnThatIsCutOffIsNamedAtOnce()
    local scenario = withExit("@..b.>", { b = "barrel" })
    lu.assertStrContains(Inspector.explain(scenario.run), "cut off by the barrel at 3 0")
    scenario:get("b"):remove()
    lu.assertNil(Inspector.explain(scenario.run))
end

function TestBot.testKillsAreCountedByWhatDealtTheLastDamage()
    local scenario, counts = Scenario("s@.t", { s = "slime", t = "slime" }), Kills.none()
    scenario:get("s").sheet.health, scenario:get("t").sheet.health = 1, 1
    scenario.player:receive("dart")
    scenario:play("throw dart 3 0", "shove west")
    Kills(counts):count(scenario.events)
    local expected = { blow = 0, thrown = 1, shove = 1, element = 0, monster = 0, other = 0 }
    lu.assertEquals(counts, expected)
end

function TestBot.testAnIronSummarySaysWhatKilledIt()
    shell.mod("m", "m", { ["m.lua"] = atTurn5('run.player:hurt(99, "a falling piano")') })
    local status, output = shell.run("bot --seeds 1..2 --mode iron --mod m")
    lu.assertEquals(status, 0)
    lu.assertStrContains(output, "0 won, 2 lost")
    lu.assertStrContains(output, "Turns: 5 on average")
    lu.assertStrContains(output, "      2  a falling piano\n")
end
