local lu = require("luaunit")
local shell = require("shell")

local MODS = "--mod scripts/examples/small_game --mod tests/fixtures/extras"

TestModdedScreens = {}

function TestModdedScreens.testTheyPassInAProcessOfTheirOwn()
    local program = shell.quote(os.getenv("UNDERCROFT"))
    local command = ("%s test tests/lua/modded_screens.lua %s 2>&1"):format(program, MODS)
    local pipe <close> = assert(io.popen(command))
    lu.assertStrMatches(pipe:read("a"), ".*\n[1-9]%d* passed, 0 failed\n.*")
end
