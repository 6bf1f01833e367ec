-- What `check` tries for a mod, and how long commands stop.
local lu = require("luaunit")
local shell = require("shell")

TestChecking = { setUp = shell.setUp, tearDown = shell.tearDown }
TestInterrupting = { setUp = shell.setUp, tearDown = shell.tearDown }

local BOOM = 'function() error("boom") end'

---Each script has a fault on its first line.
local function assertAllFound(scripts)
    local files = {}
    for name, source in pairs(scripts) do
        files[name .. ".lua"] = source:gsub("BOOM", BOOM):gsub("\n", " ")
    end
    shell.mod("m", "m", files)
    shell.edit("m/mod.lua", "api = 1", "api = 2")
    local status, _, errors = shell.run("check m")
    lu.assertEquals(status, 1)
    for name in pairs(scripts) do
        lu.assertStrContains(errors, ("m/%s.lua:1: "):format(name))
    end
    lu.assertNotStrContains(errors, "unknown")
    return errors
end

function TestChecking.testAModIsTriedWithoutTheShippedContent()
    shell.mod("m", "m", { ["m.lua"] = 'dungeon.patch.monster("slime", { armour = 1 })' })
    lu.assertEquals(shell.succeed("check m"), "1 definition checked, 0 faults\n")
end

function TestChecking.testTheHerosContentIsExercised()
    local errors = assertAllFound({
        hero = [[dungeon.register.hero("h", { name = "H", sprite = "key", they = "he", them = "him",
            their = "his", on = { defeated = BOOM } })]],
        lesson = [[dungeon.register.lesson("a", { name = "A", description = "", sprite = "key",
            adjust = { blow = BOOM } })]],
        suits = [[dungeon.register.lesson("b", { name = "B", description = "", sprite = "key",
            suits = BOOM })]],
        challenge = [[dungeon.register.challenge("c", { name = "C", description = "",
            sprite = "key", rank = 99, on = { arrived = BOOM } })]],
        ability = [[dungeon.register.ability("d", { name = "D", description = "", sprite = "key",
            range = 3, perform = BOOM })]],
        area = [[dungeon.register.ability("e", { name = "E", description = "", sprite = "key",
            perform = print, area = function(player) player.gold = 1 end })]],
        choice = [[dungeon.register.choice("f", { prompt = "?", take = BOOM,
            options = function() return { { label = "x" } } end })]],
        offered = [[dungeon.register.choice("g", { prompt = "?",
            take = function(_, value) assert(value ~= 2, "boom") end,
            options = function(_, state) return state.list end })
            dungeon.register.item("g", { name = "G", sprite = "key", use = function(player)
            local list = { { label = "x" }, { label = "y", value = 2 } }
            player.run:offer("g", { list = list }) end })]],
        strike = [[dungeon.register.item("i", { name = "I", sprite = "key", slot = "hand",
            strike = BOOM })]],
    })
    lu.assertStrContains(errors, "`area` changed the game")
    lu.assertStrContains(errors, ": boom (item 'm:g'")
    lu.assertNotStrContains(errors, "choice 'm:g'")
end

function TestChecking.testWhatOnlyShippedContentWouldRunIsStillReached()
    assertAllFound({
        patch = 'dungeon.patch.item("tonic", { use = BOOM })',
        named = [[dungeon.register.listener("a", { event = "died",
            handle = function(event) assert(not event.entity:is("hedgehog")) end })]],
        heard = 'dungeon.register.listener("b", { event = "questCompleted", handle = BOOM })',
        meeting = [[dungeon.register.interaction("c",
            { resident = "mushrooms", mover = "monster", enter = BOOM })]],
        furnisher = [[dungeon.register.furnisher("d", { order = 99,
            furnish = function(level) assert(level:definition().id:sub(2) ~= "luices") end })]],
    })
end

---Ctrl-C comes once the program has written a word, on either stream.
local function interrupted(arguments, word)
    local script = [[
        : >out; (%s) & child=$!
        until grep -q '%s' out; do kill -0 $child || exit 99; sleep 0.05; done
        kill -INT $child; wait $child]]
    local command = shell.command(arguments .. " >out 2>&1", "env --default-signal=INT")
    local line = ("cd %s; %s"):format(shell.quote(shell.folder), script:format(command, word))
    local _, _, status = os.execute(line)
    lu.assertEquals(status, 130)
    return shell.read(shell.folder .. "/out")
end

function TestInterrupting.testASweepKeepsTheSeedsThatItHasFinished()
    local source = [[dungeon.register.listener("l", { event = "turnEnded",
        handle = function(_, run) if run.seed < 3 then run:finish("won") end end })]]
    shell.mod("m", "m", { ["m.lua"] = source })
    local output = interrupted("bot --seeds 1..900 --json --jobs 2 --mod m", '"seed": 2')
    lu.assertStrMatches(output, "%b{}\n%b{}\nundercroft: interrupted after 2 of 900 runs\n")
end

function TestInterrupting.testTestsStopAfterTheOneUnderWay()
    local source = [[
        function testA()
            io.stderr:write("begun\n")
            repeat until require("engine.host.jobs").isInterrupted()
        end
        function testB() error("too far") end]]
    shell.write(shell.folder .. "/test_it.lua", source)
    lu.assertStrContains(interrupted("test test_it.lua", "begun"), "1 passed, 0 failed")
end

function TestInterrupting.testCheckShowsProgressOnATerminalAndReportsWhatItHasFound()
    local source = [[local S = class(dungeon.Strategy)
        function S:decide() error("boom") end
        dungeon.replace.strategy("calm", S)]]
    shell.mod("m", "m", { ["m.lua"] = source })
    local check = shell.quote(shell.command("check m --all", "env --default-signal=INT"))
    local line =
        [[cd %s; : >out; (for _ in $(seq 600); do grep -q '1 fault' out && break; sleep 0.05
        done; printf '\3') | script -qefc %s out >shown]]
    lu.assertEquals(select(3, os.execute(line:format(shell.quote(shell.folder), check))), 130)
    local pattern = ".*\r\27%[K%d+ of %d+ definitions.*interrupted after %d+ of.*m/m.lua:2: boom.*"
    lu.assertStrMatches(shell.read(shell.folder .. "/out"), pattern)
end
