-- Content's settings can change how a run goes. So they are part of its state, and one is changed
-- by a command, which takes no turn.
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local spelling = require("engine.base.spelling")

local runSettings = {}

---@param run GameRunner
---@param name string a setting
---@return string option the first, unless another that it still has was chosen
function runSettings.optionOf(run, name)
    local setting = registry:demand("setting", name).value
    return setting.options[lists.indexOf(setting.options, run.settings[setting.id]) or 1]
end

---@param run GameRunner
---@param name string a setting
---@param option string
function runSettings.set(run, name, option)
    local setting = registry:demand("setting", name).members
    if not lists.indexOf(setting.options, option) then
        error(spelling.unknown("option", option, setting.options), 0)
    end
    run.settings[setting.id] = option
end

---No registered command can have such a name.
---@param id string a setting's full name
---@param option string
---@return string line
function runSettings.lineFor(id, option)
    return ("=%s %s"):format(id, option)
end

---@param line string
---@return table? command if `lineFor` made the line
function runSettings.commandIn(line)
    local id, option = line:match("^=(%S+) (%S+)$")
    local function perform(run)
        runSettings.set(run, id, option)
    end
    return id and { perform = perform }
end

---@param settings table<string, string>
---@return string? words for a recording's heading; nil if there are none
function runSettings.toWords(settings)
    local words = {}
    for id, option in pairs(settings) do
        table.insert(words, id .. "=" .. option)
    end
    return words[1] and table.concat(words, " ")
end

---One that is no longer registered is left out.
---@param words string?
---@return table<string, string> settings
function runSettings.fromWords(words)
    local settings = {}
    for id, option in (words or ""):gmatch("(%S+)=(%S+)") do
        settings[id] = registry:resolve("setting", id) and option
    end
    return settings
end

return runSettings
