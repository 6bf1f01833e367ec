local lu = require("luaunit")
local shell = require("shell")

TestInstall = { setUp = shell.setUp, tearDown = shell.tearDown }

local PREFIX = "/opt/my games"

local function output(command)
    local pipe = assert(io.popen(command .. " 2>&1"))
    local text = pipe:read("a")
    lu.assertTrue(pipe:close(), text)
    return text
end

local function make(target)
    local line = "MAKEFLAGS= make --old-file=all %s DESTDIR=%s PREFIX=%s"
    return output(line:format(target, shell.quote(shell.folder .. "/stage"), shell.quote(PREFIX)))
end

local function installed(path)
    return shell.folder .. "/stage" .. PREFIX .. "/" .. path
end

local function run(arguments)
    local line = "cd %s && XDG_DATA_HOME=$PWD/home %s %s </dev/null"
    local program = shell.quote(installed("bin/undercroft"))
    return output(line:format(shell.quote(shell.folder), program, arguments))
end

function TestInstall.testTheInstalledProgramUsesItsOwnScripts()
    make("install")
    lu.assertStrContains(run("--text --seed 1"), "Depth 1")
    run("asteroids --headless --frames 2")
    run("new-mod swamp")
    local editorSettings = shell.read(shell.folder .. "/swamp/.luarc.json")
    lu.assertStrContains(editorSettings, installed("share/undercroft/scripts"))
    local definitions = shell.read(installed("share/undercroft/scripts/types/content.lua"))
    lu.assertStrContains(definitions, "@class")
    local module = shell.read(installed("share/undercroft/scripts/definitions/modules/dungeon.lua"))
    lu.assertStrContains(module, "@meta dungeon")
end

function TestInstall.testTheManPageAndDesktopEntryNameThePrefix()
    make("install")
    local manual = shell.read(installed("share/man/man6/undercroft.6"))
    lu.assertStrContains(manual, ".SS undercroft new\\-mod [OPTION]... DIR")
    lu.assertStrContains(manual, ".B \\-\\-seed N\nuse this seed, in place of")
    lu.assertStrContains(manual, ".I " .. PREFIX .. "/share/doc")
    local entry = shell.read(installed("share/applications/undercroft.desktop"))
    lu.assertStrContains(entry, 'Exec="' .. PREFIX .. '/bin/undercroft"')
end

function TestInstall.testInstallingAgainLeavesNoOldContent()
    make("install")
    local stale = installed("share/undercroft/scripts/games/dungeon/content/retired.lua")
    shell.write(stale, "error('stale')")
    make("install")
    lu.assertNil(io.open(stale))
end

function TestInstall.testUninstallRemovesOnlyItsOwn()
    make("install")
    shell.write(installed("bin/other"), "")
    make("uninstall")
    local left = output("find " .. shell.quote(shell.folder) .. " -type f -o -name 'undercroft*'")
    lu.assertEquals(left, installed("bin/other") .. "\n")
end
