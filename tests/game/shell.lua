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
    shell.folder = os.tmpname()
    os.remove(shell.folder)
    assert(require("engine.storage").makeFolder(shell.folder))
end

function shell.tearDown()
    os.execute("rm -rf " .. shell.quote(shell.folder))
end

---A command line that runs the program in the scratch folder, with no display.
function shell.command(arguments)
    local line = 'cd %s && exec env -u DISPLAY -u WAYLAND_DISPLAY XDG_DATA_HOME="$PWD/home" %s %s'
    return line:format(shell.quote(shell.folder), shell.quote(PROGRAM), arguments)
end

---Returns the exit status, standard output and standard error.
function shell.run(arguments, input)
    shell.write(shell.folder .. "/stdin", input or "")
    local _, _, status = os.execute(shell.command(arguments .. " <stdin >stdout 2>stderr"))
    return status, shell.read(shell.folder .. "/stdout"), shell.read(shell.folder .. "/stderr")
end

return shell
