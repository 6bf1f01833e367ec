-- A command is a line of words: a registered name, then its arguments.
local registry = require("dungeon.rules.registry")

local commands = {}

---@param line string
---@return table? definition nil if no command has that name
---@return string[] words the arguments, or for an unknown command all the words
function commands.parse(line)
    local words = {}
    for word in line:gmatch("%S+") do
        words[#words + 1] = word
    end
    local entry = registry:resolve("command", words[1] or "")
    if not entry then
        return nil, words
    end
    table.remove(words, 1)
    return entry.value, words
end

return commands
