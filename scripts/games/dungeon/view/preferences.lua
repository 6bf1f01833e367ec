-- Content's settings, as the player has chosen them. They are kept with the other settings.
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local runSettings = require("games.dungeon.rules.run.runSettings")
local settings = require("engine.ui.settings")

local preferences = {}

---@param setting SettingDefinition
---@return string option the first, unless the player has chosen another that it still has
function preferences.optionOf(setting)
    return setting.options[lists.indexOf(setting.options, settings.options[setting.id]) or 1]
end

---@return string? words for a new run of the campaign being shown
function preferences.forNewRun()
    local chosen = {}
    for _, setting in ipairs(campaign.inForce("setting")) do
        chosen[setting.id] = preferences.optionOf(setting)
    end
    return runSettings.toWords(chosen)
end

---@param setting SettingDefinition
---@param option string
---@return string? reason why it could not be saved
function preferences.choose(setting, option)
    settings.options[setting.id] = option
    return settings.save()
end

---@param run GameRunner
---@return string[] commands that would bring its settings into line
function preferences.commandsFor(run)
    local lines = {}
    for _, setting in ipairs(run.result and {} or campaign.inForce("setting")) do
        local option = preferences.optionOf(setting)
        local isBehind = option ~= run:setting(setting.id)
        lines[#lines + 1] = isBehind and runSettings.lineFor(setting.id, option) or nil
    end
    return lines
end

return preferences
