-- A command is a line of words: a registered name, then its arguments.
local lists = require("lib.lists")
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
    local name = (words[1] or ""):lower()
    -- A player need not type a mod's id, unless something earlier has the same name.
    local entry = lists.find(registry:entriesOf("command"), function(candidate)
        return candidate.id:lower() == name or candidate.id:match("[^:]*$"):lower() == name
    end)
    if not entry then
        return nil, words
    end
    table.remove(words, 1)
    return entry.value, words
end

return commands
