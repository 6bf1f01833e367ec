local COMMANDS = require("commands.catalog")
local blame = require("engine.mods.blame")
local console = require("engine.base.console")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local options = require("commands.options")
local release = require("engine.base.release")
local spelling = require("engine.base.spelling")
local storage = require("engine.storage")
local watchdog = require("engine.watchdog")

local commandLine = {}

---@param command Command
---@return string
local function invocation(command)
    return command.name and "undercroft " .. command.name or "undercroft"
end

---@param command Command
local function showHelp(command)
    io.write(("Usage: %s [OPTION]... %s\n"):format(invocation(command), command.operands or ""))
    io.write(command.summary, "\n\nOptions:\n", options.describe(command.options))
    if not command.name then
        io.write("\nOther commands, each with its own --help:\n")
        for index = 2, #COMMANDS do
            io.write(("  %-24s%s\n"):format(COMMANDS[index].name, COMMANDS[index].summary))
        end
    end
end

---@param command Command
---@param words string[]
local function runCommand(command, words)
    local parsed, complaint = options.parse(words, command.options)
    if not parsed then
        console.misuse(complaint --[[@as string]])
    elseif parsed.help or (not command.name and parsed.operands[1] == "help") then
        showHelp(command)
    elseif parsed.version then
        io.write("undercroft ", release, "\n")
    elseif command.operands and not command.operands:find("^%[") and #parsed.operands == 0 then
        console.misuse("missing " .. command.operands)
    elseif command.operands or #parsed.operands == 0 then
        guard.megabytesAllowed = watchdog.memoryLimit(parsed.memory)
        require(command.module)(parsed)
    elseif command.name then
        local isMod = storage.resolve(parsed.operands[1] .. "/mod.lua")
        local advice = isMod and "; give a mod with --mod" or ""
        console.misuse(("unexpected argument '%s'%s"):format(parsed.operands[1], advice))
    else
        local names = lists.map(table.move(COMMANDS, 2, #COMMANDS, 1, {}), function(other)
            return other.name
        end)
        console.misuse(spelling.unknown("command", parsed.operands[1], names))
    end
end

local function catch(problem)
    return type(problem) == "table" and problem.misuse or blame.caught(problem)
end

---@param arguments string[]
---@return integer status
function commandLine.run(arguments)
    local command = lists.find(COMMANDS, function(candidate)
        return candidate.name == arguments[1]
    end) or COMMANDS[1]
    local words = table.move(arguments, command.name and 2 or 1, #arguments, 1, {})

    local succeeded, problem = xpcall(runCommand, catch, command, words)
    if type(problem) == "string" then
        console.note(("undercroft: %s\nTry '%s --help'."):format(problem, invocation(command)))
        return console.USAGE
    elseif not succeeded then
        console.fault(problem --[[@as Fault]])
    end
    return console.status()
end

return commandLine
