-- Plays text games on the faulty disk of tests/faults/disk.c.
local lu = require("luaunit")
local shell = require("shell")
local storage = require("engine.storage")

local disk = {}

local LIBRARY = "build/tests/disk.so"
local GAMES_AT_ONCE = 4

---@alias Files table<string, string> what is in `runs`, by name

---@class Fate
---@field fault? string
---@field at? integer

---@class Played
---@field fate Fate
---@field files Files those that it left
---@field status integer 128 and the signal's number if it was killed
---@field output string
---@field errors string
---@field calls { name: string, size: integer, file: string }[] those that reached the disk

---Runs a command line in the scratch folder.
function disk.execute(line)
    lu.assertTrue(os.execute(("cd %s && { %s\n}"):format(shell.quote(shell.folder), line)), line)
end

---@param dataFolder string in the scratch folder
---@return Files
function disk.contents(dataFolder)
    local files, runs = {}, ("%s/%s/runs"):format(shell.folder, dataFolder)
    for _, name in ipairs(storage.list(runs) or {}) do
        files[name] = shell.read(runs .. "/" .. name)
    end
    return files
end

local function readCalls(path)
    local calls = {}
    for name, size, file in shell.read(path):gmatch("(%S+) (%d+) [^\n]*/([^\n]*)\n") do
        table.insert(calls, { name = name, size = tonumber(size), file = file })
    end
    return calls
end

local GAME = [[
(
    : >"$name.trace"
    (
        export LD_PRELOAD=./disk.so DISK_FOLDER="$name/" DISK_TRACE="$name.trace"
        export DISK_FAULT=%s DISK_FAULT_AT=%d
        %s
    ) <input >"$name.out" 2>"$name.err"
    echo $? >"$name.status"
) 2>/dev/null &
]]

local gamesPlayed = 0

---@return string name of the game's data folder
---@return string script that starts it in the background
local function prepareGame(files, arguments, fate)
    gamesPlayed = gamesPlayed + 1
    local name = "game" .. gamesPlayed
    local runs = ("%s/%s/runs"):format(shell.folder, name)
    for file, bytes in pairs(files) do
        assert(storage.makeFolder(runs))
        shell.write(runs .. "/" .. file, bytes)
    end
    local command = shell.command(("--text --data-dir %s %s"):format(name, arguments))
    return name, ("name=%s\n"):format(name) .. GAME:format(fate.fault or "", fate.at or 0, command)
end

---Plays one game for each fate, each in a data folder of its own.
---@param files Files that each starts with
---@param arguments string
---@param input string
---@param fates Fate[]
---@return Played[]
function disk.play(files, arguments, input, fates)
    assert(storage.read(LIBRARY, 1 << 24), ("run `make %s` first"):format(LIBRARY))
    -- LD_PRELOAD cannot hold a path with a space in it, as the checkout's may have.
    shell.write(shell.folder .. "/disk.so", shell.read(LIBRARY))
    shell.write(shell.folder .. "/input", input)
    local script, names = {}, {}
    for index, fate in ipairs(fates) do
        names[index], script[index] = prepareGame(files, arguments, fate)
        script[index] = script[index] .. (index % GAMES_AT_ONCE == 0 and "wait" or "")
    end
    disk.execute(table.concat(script, "\n") .. "\nwait")

    local games = {}
    for index, name in ipairs(names) do
        local game = { fate = fates[index], files = disk.contents(name) }
        local stem = shell.folder .. "/" .. name
        game.status = tonumber(shell.read(stem .. ".status"))
        game.output, game.errors = shell.read(stem .. ".out"), shell.read(stem .. ".err")
        game.calls = readCalls(stem .. ".trace")
        games[index] = game
    end
    return games
end

return disk
