-- The first script to run. It makes `require` read the program's own scripts, and returns the
-- exit status of the command line.
local bundle = require("engine.bundle")

local arguments = ...

---@param name string
---@return function|string
local function searchScripts(name)
    local stem = "scripts/" .. name:gsub("%.", "/")
    for _, path in ipairs({ stem .. ".lua", stem .. "/init.lua" }) do
        local source = bundle.read(path)
        if source then
            -- Some editors start a file with a byte-order mark.
            local chunk, fault = load((source:gsub("^\u{FEFF}", "")), "@" .. path, "t")
            return chunk or error(fault, 0)
        end
    end
    return "no file '" .. stem .. ".lua'"
end

package.searchers = { package.searchers[1], searchScripts }

require("setup")
return require("commands.commandLine").run(arguments)
