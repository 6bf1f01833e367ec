local json = require("engine.base.json")
local lu = require("luaunit")
local shell = require("shell")

TestComparing = { setUp = shell.setUp, tearDown = shell.tearDown }

local function write(name, text)
    shell.write(shell.folder .. "/" .. name, text)
end

local function atEachTurn(id, body)
    local source =
        'dungeon.register.listener("l", { event = "turnEnded", handle = function(_, run) %s end })'
    shell.mod(id, id, { ["m.lua"] = source:format(body) })
end

---Each game is three turns of being beaten, which she usually survives.
local function shortGame()
    shell.mod("short", "short", {
        ["m.lua"] = [[dungeon.tune("leastHitChance", 95)
            dungeon.register.monster("thug", { name = "Thug", sprite = "slime", strategy = "nasty",
                health = { 999, 999 }, strength = { 5, 5 }, speed = { 5, 5 } })
            dungeon.register.listener("l", { event = "turnEnded", handle = function(_, run)
                local thug = run.level:entities("thug")[1]
                    or run.level:spawn("thug", run.level:freeTileNear(run.player:tile()))
                thug:attack(run.player)
                if run.turn == 3 and not run.result then run:finish("won") end
            end })]],
    })
end

function TestComparing.testAnEmptyModMakesNoDifferenceAndDoubledStrengthMakesOne()
    shortGame()
    shell.mod("empty", "empty", {})
    local doubling = 'dungeon.patch.monster("short:thug", { strength = { 10, 10 } })'
    shell.mod("double", "double", { ["m.lua"] = doubling }, '"short"')
    local options = " --against short --mod short --style brawler --mod "
    local output = shell.succeed("compare --seeds 1..2" .. options .. "empty")
    lu.assertStrContains(output, "No difference: every seed")
    output = shell.succeed("compare --seeds 1..8" .. options .. "double")
    lu.assertStrContains(output, "makes a difference: fewer wins; more defeats by the Thug.")
end

function TestComparing.testSplitRangesReadTogetherAsTheWholeDoes()
    atEachTurn("a", 'run:finish("won")')
    atEachTurn("b", 'run:finish(run.seed % 2 == 0 and "won" or "lost", "odds")')
    local function sweep(seeds, more)
        return (
            shell.succeed(
                ("compare --mod b --against a --json --seeds %s %s"):format(seeds, more or "")
            )
        )
    end
    local whole = sweep("1..3")
    write("low", sweep("1..2"))
    write("high", "\r\n" .. sweep("2..3"))
    lu.assertEquals(shell.succeed("compare high low --json"), whole)
    local record = json.read(whole)
    lu.assertEquals({ record.seeds, record.differs, record.causes[1].name }, { 3, false, "odds" })
    lu.assertAlmostEquals(record.wins.change, -2 / 3, 1e-9)
    lu.assertStrContains(shell.succeed("compare high low"), "No difference beyond noise")

    write("other", sweep("4", "--hero hob"))
    write("torn", whole:sub(1, 200))
    write("forged", (whole:gsub('"turns": 1', '"turns": 2', 1)))
    for name, complaint in pairs({
        other = "other:1: these results do not go with the earlier ones: 'hero'",
        torn = "torn:1: this line is not from",
        forged = "forged:1: seed 1 has already gone another way",
        absent = "absent: No such file",
    }) do
        local status, _, errors = shell.run("compare low " .. name)
        lu.assertEquals(status, 1)
        lu.assertStrContains(errors, complaint)
    end
end

function TestComparing.testASeedWithAnErrorIsToldAndLeftOut()
    atEachTurn("a", 'run:finish("won")')
    atEachTurn("b", 'assert(run.seed ~= 2, "boom") run:finish("won")')
    local status, output, errors = shell.run("compare --seeds 1..2 --mod b --against a")
    lu.assertEquals({ status, errors }, { 1, "b/m.lua:1: boom (seed 2, with the change)\n" })
    lu.assertStrContains(output, "1 more left out")
end

function TestComparing.testThePageIsOneFileInWhichNamesStayText()
    local name = '<script>"&\27</svg><a href="//x">'
    local function runs(result)
        local lines = {}
        for seed = 1, 12 do
            local run = { seed = seed, result = result, depth = 3, turns = 9, lessons = { name } }
            run.cause = result == "lost" and name or nil
            lines[seed] = json.line(run)
        end
        return table.concat(lines, "\n")
    end
    write("<old>", runs("won"))
    write("new", runs("lost"))
    lu.assertNotStrContains(shell.succeed("compare new --against '<old>' --html p.html"), "\27")
    local page = shell.read(shell.folder .. "/p.html")
    lu.assertEquals(select(2, page:gsub("<svg ", "")), 4)
    lu.assertEquals(select(2, page:gsub("</svg>", "")), 4)
    lu.assertStrContains(page, "&lt;script&gt;&quot;&amp;")
    for _, forbidden in ipairs({
        "<script",
        "<a ",
        "<old",
        'href="',
        "src=",
        "url(",
        "\27",
        '"nan',
        '"-nan',
    }) do
        lu.assertNotStrContains(page, forbidden)
    end
    lu.assertEquals(shell.run("compare new --against '<old>' --html absent/p.html"), 1)
    lu.assertEquals(shell.run("compare new --against '<old>' --html ./new"), 2)
    lu.assertEquals(shell.read(shell.folder .. "/new"), runs("lost"))
    lu.assertStrContains(select(3, shell.run("compare new")), "on both sides")
end

function TestComparing.testWrongUsesAreRefused()
    for _, arguments in ipairs({ "", "--seeds 1", "--mod m", "file --seeds 1" }) do
        lu.assertEquals(shell.run("compare " .. arguments), 2)
    end
end
