-- A command is a line of words: a registered name, then its arguments.
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

local commands = {}

---@param id string
---@return string name without a mod's id
local function bareNameOf(id)
    return id:match("[^:]*$")
end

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
    local offered, entry = campaign.repertory():inForce("command"), registry:entry("command", name)
    entry = entry and lists.indexOf(offered, entry) and entry
        or lists.find(offered, function(candidate)
            return candidate.id:lower() == name or bareNameOf(candidate.id):lower() == name
        end)
    if not entry then
        return nil, words
    end
    table.remove(words, 1)
    return entry.value, words
end

---@param line string
---@return boolean whether it names a command that there is, but not in this campaign
function commands.isExcluded(line)
    return registry:entry("command", line:match("%S*")) ~= nil and not commands.parse(line)
end

---@param command table
---@return boolean
local function isShipped(command)
    local entry = assert(registry:entry("command", command.id))
    return not (entry.origins.perform or entry).mod.manifest
end

---By its name in the running script, then in full or as the screen has it, then without a mod's id.
---@param stacks Stack[]
---@param name string
---@return Stack?
local function findStack(stacks, name)
    local entry, typed = registry:resolve("item", name), name:lower()
    local function find(wanted, nameOf)
        return lists.find(stacks, function(stack)
            return nameOf(stack.kind):lower() == wanted
        end)
    end
    local function titleOf(kind)
        return registry:get("item", kind).name
    end
    return entry and find(entry.id:lower(), tostring)
        or find(typed, tostring)
        or find(typed, titleOf)
        or find(typed, bareNameOf)
end

---A name that the game took only later still means the command of a mod that had it first.
---@param command table
---@return string? id
local function olderNamesake(command)
    local offered = command.since and campaign.repertory():inForce("command")
    local entry = lists.find(offered or {}, function(other)
        return bareNameOf(other.id):lower() == command.id and other.mod.api < command.since
    end)
    return entry and entry.id
end

---A person may call an item what the screen does. The command that is given and recorded has its
---full name instead, so that it still means that item after a rewording.
---@param run GameRunner
---@param line string
---@return string line
function commands.withFullNames(run, line)
    local command, words = commands.parse(line)
    local namesake = command and olderNamesake(command)
    if namesake then
        return table.concat({ namesake, table.unpack(words) }, " ")
    elseif not (command and (command.usage or ""):find("^ITEM") and isShipped(command)) then
        return line
    end
    local given = table.concat(words, " ")
    local name, cell = given:match("^(.-)( %d+ %d+)$")
    if not (name and command.usage:find("X Y")) then
        name, cell = given, ""
    end
    local stack = findStack(run.player.inventory.stacks, name)
    return stack and ("%s %s%s"):format(command.id, stack.kind, cell) or line
end

return commands
