-- Runs the real program, as a user's shell would.
local shell = {}

local PROGRAM = assert(os.getenv("UNDERCROFT"), "set UNDERCROFT to the program's full path")

function shell.quote(word)
    return "'" .. word:gsub("'", "'\\''") .. "'"
end

function shell.read(path)
    local file <close> = assert(io.open(path, "rb"))
    return file:read("a")
end

function shell.write(path, bytes)
    local file <close> = assert(io.open(path, "wb"))
    file:write(bytes)
end

function shell.setUp()
    shell.folder, shell.program = os.tmpname(), PROGRAM
    os.remove(shell.folder)
    assert(require("engine.storage").makeFolder(shell.folder))
end

function shell.tearDown()
    os.execute("rm -rf " .. shell.quote(shell.folder))
end

---Copies a file or folder of the project into the scratch folder.
function shell.copy(from, to)
    local target = shell.quote(shell.folder .. "/" .. to)
    local line = 'mkdir -p "$(dirname %s)" && rm -rf %s && cp -R %s %s'
    assert(os.execute(line:format(target, target, shell.quote(from), target)))
end

---Replaces the first of some text in a file of the scratch folder.
function shell.edit(name, old, new)
    local text = shell.read(shell.folder .. "/" .. name)
    local first, last = text:find(old, 1, true)
    assert(first, ("'%s' is not in %s"):format(old, name))
    shell.write(shell.folder .. "/" .. name, text:sub(1, first - 1) .. new .. text:sub(last + 1))
end

---For the rest of the test, runs a copy of the program whose scripts are in `tree`.
function shell.useCopyOfTree()
    assert(require("engine.storage").makeFolder(shell.folder .. "/tree/build"))
    shell.copy(PROGRAM, "tree/build/undercroft")
    shell.copy("scripts", "tree/scripts")
    shell.copy("assets", "tree/assets")
    shell.program = shell.folder .. "/tree/build/undercroft"
end

---Fails unless the program exits 0. Returns its standard output and standard error.
function shell.succeed(arguments, input)
    local status, output, errors = shell.run(arguments, input)
    if status ~= 0 then
        error(("undercroft %s: status %d\n%s%s"):format(arguments, status, output, errors), 2)
    end
    return output, errors
end

-- With room for the usual window, and too little for it to be magnified.
local ROOMY_SCREEN = "1600x1000"
local VIRTUAL_DISPLAY = "SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 "
    .. 'xvfb-run --auto-servernum --server-args="-screen 0 %sx24 -noreset"'

---A command line that runs the program in the scratch folder, with none of the user's displays.
function shell.command(arguments, launcher)
    local line =
        'cd %s && exec env -u DISPLAY -u WAYLAND_DISPLAY XDG_DATA_HOME="$PWD/home" %s %s %s'
    return line:format(
        shell.quote(shell.folder),
        launcher or "",
        shell.quote(shell.program),
        arguments
    )
end

---Returns the exit status, standard output and standard error.
function shell.run(arguments, input, launcher)
    shell.write(shell.folder .. "/stdin", input or "")
    local line = shell.command(arguments .. " <stdin >stdout 2>stderr", launcher)
    local _, _, status = os.execute(line)
    return status, shell.read(shell.folder .. "/stdout"), shell.read(shell.folder .. "/stderr")
end

function shell.runOnDisplay(arguments, screen)
    return shell.run(arguments, nil, VIRTUAL_DISPLAY:format(screen or ROOMY_SCREEN))
end

---Writes a mod into the scratch folder. Each script starts by requiring `dungeon`, on line 1.
function shell.mod(folder, id, files, requires)
    local root = shell.folder .. "/" .. folder
    local manifest = 'return { id = "%s", version = "1", api = 1, requires = { %s } }'
    assert(require("engine.storage").makeFolder(root))
    shell.write(root .. "/mod.lua", manifest:format(id, requires or ""))
    for name, source in pairs(files) do
        local prelude = name:find("%.lua$") and 'local dungeon = require("dungeon") ' or ""
        assert(require("engine.storage").makeFolder((root .. "/" .. name):match("^(.*)/")))
        shell.write(root .. "/" .. name, prelude .. source)
    end
end

---Likewise, for the newest API. `manifest` has any further fields, as Lua.
function shell.newMod(id, files, manifest)
    shell.mod(id, id, files)
    local source = 'return { id = "%s", version = "1", api = 2, %s }'
    shell.write(("%s/%s/mod.lua"):format(shell.folder, id), source:format(id, manifest or ""))
end

---The source of a campaign named `game`, whose one level is a corridor with its goal at the end.
function shell.smallCampaign(fields)
    return ([=[
        local ending = { title = "Fin", summary = "{hero} is done.", epilogue = "So there." }
        dungeon.register.campaign("game", {
            name = "The Errand", description = "Get there.", hero = "hob",
            won = ending, lost = ending, numbers = { lastDepth = 1 }, %s
        })
        dungeon.register.layout("lane", {
            name = "The Lane", depths = { 1, 1 }, map = "@...X", legend = { X = "end" },
        })
        dungeon.register.thing("end", { name = "End", sprite = "cheese", obstacle = "exit" })
        dungeon.register.interaction("win", { resident = "end", mover = "player",
            enter = function(_, player) player.run:finish("won") end })
    ]=]):format(fields or "")
end

---A text game that stays open. `send` returns what it printed, on both streams, in reply.
function shell.converse(arguments)
    local screen, position = shell.folder .. "/screen", 1
    shell.write(screen, "")
    local pipe = assert(io.popen(shell.command("--text " .. arguments .. " >screen 2>&1"), "w"))
    local game = {}
    function game.send(...)
        pipe:write(table.concat({ ... }, "\n"), "\nstatus\n"):flush()
        for _ = 1, 6000 do
            local text = shell.read(screen)
            if text:find("hash=%x+\n$", position) then
                local reply = text:sub(position)
                position = #text + 1
                return reply, reply:match("turn=[^\n]*")
            end
            os.execute("sleep 0.005")
        end
        error("no reply from the game:\n" .. shell.read(screen):sub(position))
    end
    function game.close()
        return (select(3, pipe:close()))
    end
    return game
end

return shell
