local lu = require("luaunit")
local shell = require("shell")

TestReload = { setUp = shell.setUp, tearDown = shell.tearDown }

local SOURCE = [[
local dungeon = require("dungeon")
dungeon.register.listener("echo", { event = "turnEnded", handle = function(_, run)
    run.echoes = (run.echoes or 0) + 1
    %s
end })
dungeon.register.thing("rock", { name = "rock", sprite = "rubble" })
]]

local function edit(body)
    shell.write(shell.folder .. "/m/echo.lua", SOURCE:format(body))
end

local function start(arguments)
    shell.mod("m", "m", {})
    edit('run:say("First")')
    local game = shell.converse("--seed 1 --data-dir data --dev " .. (arguments or "--mod m"))
    local _, status = game.send('lua spawn("rock")', "wait")
    return game, status
end

function TestReload.testAnEditIsUsedOnTheSameTurn()
    local game, before = start()
    edit('run:say("Second")')
    lu.assertEquals(select(2, game.send()), before)
    lu.assertStrContains(game.send("wait"), "\nSecond\n")
    lu.assertEquals(game.close(), 0)
end

function TestReload.testSavesAndEditorsFilesCauseNoReload()
    local game = start("--mod m --data-dir m/data")
    shell.write(shell.folder .. "/m/.echo.lua.swp", "swap")
    shell.write(shell.folder .. "/m/echo.lua~", "backup")
    lu.assertNotStrContains(game.send("wait", "wait"), "reloaded")
    game.close()
end

function TestReload.testABadFileLeavesTheOldScriptsRunning()
    local game = start()
    local cases = {
        { "", "m/echo.lua:1: this file is empty" },
        { SOURCE:sub(1, 120), "m/echo.lua:3: " },
        { SOURCE:sub(1, 35), "it needs the thing 'm:rock'" },
        { "\nerror('at load')", "m/echo.lua:2: at load" },
    }
    for _, case in ipairs(cases) do
        shell.write(shell.folder .. "/m/echo.lua", case[1])
        local reply = game.send("wait")
        lu.assertStrContains(reply, case[2])
        lu.assertStrContains(reply, "\nFirst\n")
    end
    edit('run:say("Mended")')
    lu.assertStrContains(game.send("wait"), "\nMended\n")
    game.close()
end

function TestReload.testAnErrorUndoesTheTurnAndAFixLetsPlayGoOn()
    local game, before = start()
    for body, mention in pairs({
        ["run.player:hurt(nil)"] = "damage must be",
        ["while true do end"] = "still running",
    }) do
        edit(body)
        local reply, after = game.send("north")
        lu.assertStrContains(reply, "m/echo.lua:4: ")
        lu.assertStrContains(reply, mention)
        lu.assertEquals(after, before)
    end
    edit("")
    lu.assertStrContains(game.send("north"), "turn=2 ")
    edit("error('again')")
    local _, last = game.send("north")
    lu.assertEquals(game.close(), 1)
    lu.assertStrContains(select(2, shell.run("--text --data-dir data --mod m", "status")), last)
end

function TestReload.testARewoundTurnPlaysAgainUnderNewScripts()
    local game, before = start()
    game.send("north", "east")
    lu.assertEquals(select(2, game.send("rewind", "rewind")), before)
    edit('run:say("Second")')
    local reply, after = game.send("again", "again")
    lu.assertStrContains(reply, "\nSecond\n")
    lu.assertStrContains(after, "turn=3 ")
    game.close()
    lu.assertStrContains(select(2, shell.run("--text --data-dir data --mod m", "status")), after)
end

function TestReload.testAReplacedZipIsReadAgain()
    local function pack()
        assert(
            os.execute(
                ("cd %s && zip -qr new.zip m && mv new.zip m.zip"):format(shell.quote(shell.folder))
            )
        )
    end
    shell.mod("m", "m", {})
    edit('run:say("First")')
    pack()
    local game = start("--mod m.zip")
    edit('run:say("Second")')
    pack()
    lu.assertStrContains(game.send("wait"), "\nSecond\n")
    game.close()
end

-- It runs in a process of its own, because reloading replaces the modules that tests hold.
local HUNDRED_RELOADS = [[
local lu = require("luaunit")
local Reloader = require("engine.host.Reloader")
function testHundredReloads()
    local options = { seed = 1, dataDir = "data", mods = { "m" }, dev = true }
    local reloader = setmetatable({ game = "dungeon", choice = options, faults = {} }, Reloader)
    local app, hash, memory
    require("engine.window").openHeadless(400, 300)
    require("engine.host.globals").WIDTH, require("engine.host.globals").HEIGHT = 400, 300
    for count = 0, 100 do
        lu.assertNil(reloader:reload(function()
            app = require("games.dungeon.view.App")(options, reloader, app)
        end))
        require("engine.window").beginFrame(true)
        app:draw()
        hash = hash or app.play.session.run:hash()
        lu.assertEquals(app.play.session.run:hash(), hash)
        collectgarbage()
        collectgarbage()
        memory = count == 5 and collectgarbage("count") or memory
    end
    lu.assertAlmostEquals(collectgarbage("count"), memory, 16) -- one set of scripts is over 1,000
end
]]

function TestReload.testAHundredReloadsChangeNeitherHashNorMemory()
    lu.assertEquals(shell.run("new-mod m"), 0)
    shell.write(shell.folder .. "/test_hundred.lua", HUNDRED_RELOADS)
    local status, output = shell.run("test test_hundred.lua")
    lu.assertEquals(status, 0, output)
end
