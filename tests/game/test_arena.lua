local json = require("engine.base.json")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local shell = require("shell")

TestArena = { setUp = shell.setUp, tearDown = shell.tearDown }

local function lichWith(action)
    local source = [[local S = class(dungeon.Strategy)
        function S:decide() return dungeon.Moves.custom("doom", function(m) %s end) end
        dungeon.register.strategy("doom", S)
        dungeon.register.monster("lich", { name = "Lich", sprite = "ghost", strategy = "doom",
            health = { 3, 3 }, strength = { 1, 1 }, speed = { 1, 1 }, pack = { 2, 2 } })]]
    shell.mod("m", "m", { ["m.lua"] = source:format(action) })
end

local function standings(arguments)
    local lines = {}
    for line in shell.succeed("arena --play --json " .. arguments):gmatch("[^\n]+") do
        table.insert(lines, json.read(line))
    end
    return lines
end

function TestArena.testASpellCountsOnlyInRealFights()
    lichWith('m.run.player:hurt(999, "doom")')
    local output, errors = shell.succeed("arena lich dot --fights 20 --mod m")
    lu.assertStrContains(output, "m:lich wins 0.0%")
    lu.assertStrContains(errors, "--play")

    output = shell.succeed("arena lich dot --play --fights 3 --mod m --record r")
    lu.assertStrContains(output, "3 fights at depth 1, against 2.0 foes")
    lu.assertStrContains(output, "m:lich wins 100.0%")
    lu.assertStrMatches(output, ".*ranks 1 of %d+:.*  slime\n.*")
    local path = output:match("undercroft replay (%S+)\n$")
    lu.assertStrContains(shell.succeed("replay --verify --mod m " .. path), "was lost")
end

function TestArena.testAHarmlessMonsterIsSoughtOutAndCostsNothing()
    lichWith("")
    local named = lists.find(standings("lich lich lich --seeds 4..5 --mod m"), function(standing)
        return standing.named
    end)
    lu.assertEquals({ named.won, named.health, named.foes, #named.group }, { 2, 0, 3, 3 })
end

function TestArena.testABossIsMetInItsArenaAndRankedAmongBosses()
    local ranked = standings("ogre_cook --fights 1 --record r")
    lu.assertEquals({ ranked[1].depth, ranked[1].undecided }, { 3, 0 })
    for _, standing in ipairs(ranked) do
        lu.assertNotEquals(standing.group, { "bat" })
    end
    local soup = ("soup_pot"):gsub(".", function(letter)
        return ("%02x"):format(letter:byte())
    end)
    lu.assertStrContains(shell.read(shell.folder .. "/r/arena-1.recording"), soup)
end

function TestArena.testAScriptErrorIsReportedOnce()
    lichWith('error("boom")')
    local status, _, errors = shell.run("arena lich --play --fights 2 --mod m")
    lu.assertEquals({ status, errors }, { 1, "m/m.lua:2: boom (against m:lich, seed 1)\n" })
end

function TestArena.testWrongUsesAreRefused()
    for _, arguments in ipairs({
        "bat dot --json",
        "dot --play",
        "hound --play",
        "bat --play --depth 11",
    }) do
        lu.assertEquals(shell.run("arena " .. arguments), 2)
    end
end
