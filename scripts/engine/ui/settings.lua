-- The player's settings, which every game shares. docs/saves.md describes their file.
local console = require("engine.base.console")
local jukebox = require("engine.ui.jukebox")
local lists = require("engine.base.lists")
local readKeptText = require("engine.base.readKeptText")
local settingLine = require("engine.ui.settingLine")
local speaker = require("engine.ui.speaker")
local spelling = require("engine.base.spelling")
local storage = require("engine.storage")
local texts = require("engine.base.texts")
local window = require("engine.window")

---@class Setting
---@field name string as the file has it
---@field label string
---@field default integer|boolean
---@field steps? integer[] in percent; without them it is on or off

local settings = {
    ---@type table<string, any> by name
    values = {},
    ---@type table<string, string> what the player has made each key do
    keys = {},
    ---@type table<string, string> by a setting of content's, the option that the player has chosen
    options = {},
}

local LEVELS = { 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100 }

---@type Setting[]
settings.ALL = {
    { name = "volume", label = "Volume", default = 100, steps = LEVELS },
    { name = "music", label = "Music", default = 80, steps = LEVELS },
    { name = "zoom", label = "Zoom", default = 100, steps = { 60, 80, 100, 125, 150, 200 } },
    { name = "text-size", label = "Text size", default = 100, steps = { 70, 85, 100, 112, 125 } },
    { name = "fullscreen", label = "Fullscreen", default = false },
    { name = "reduced-motion", label = "Reduced motion", default = false },
}

local HEADING, LARGEST_FILE, MOST_LINES = "undercroft-settings 1", 1 << 20, 1000

local folder, whyUnreadable = nil, nil
-- What a save must put back: whole lines, and the comments that followed others, by subject.
local keptLines, comments = {}, {}
---@type table<string, integer> by subject, such as "volume" or "key Q"
local lineNumbers = {}

---@param name string
---@return Setting?
local function named(name)
    return lists.find(settings.ALL, function(setting)
        return setting.name == name
    end)
end

for _, setting in ipairs(settings.ALL) do
    settings.values[setting.name] = setting.default
end

---@param number integer a line's
---@param words string
local function remark(number, words, ...)
    console.note(("%s/settings.txt:%d: %s"):format(folder, number, words:format(...)))
end

---@param entry SettingLine
---@param number integer
local function take(entry, number)
    local value = entry.value
    local subject = entry.key and "key " .. entry.key
        or entry.option and "option " .. entry.option
        or entry.setting.name
    if lineNumbers[subject] then
        remark(number, "this takes the place of line %d", lineNumbers[subject])
    end
    lineNumbers[subject], comments[subject] = number, entry.comment
    if entry.key then
        settings.keys[entry.key] = value
        return
    elseif entry.option then
        settings.options[entry.option] = value
        return
    end
    local steps = entry.setting.steps
    if steps then
        value = math.floor(math.max(steps[1], math.min(steps[#steps], value)))
    end
    if steps and value ~= entry.value then
        local words = "%s is a whole percentage from %d to %d, so this is taken as %d"
        remark(number, words, subject, steps[1], steps[#steps], value)
    end
    settings.values[subject] = value
end

---@param path string
---@return string? reason why it must be left alone
local function read(path)
    local text, reason = readKeptText(path, LARGEST_FILE)
    if not text then
        return reason
    end
    local lines = texts.lines(text)
    local format = text:lower():match("^%s*undercroft%-settings%s+(%d+)")
    if format and format ~= "1" then
        return path .. ": these settings are from a newer Undercroft"
    elseif #lines > MOST_LINES then
        return ("%s: it has more than %d lines"):format(path, MOST_LINES)
    end
    for number, written in ipairs(lines) do
        local line = texts.trim((written:gsub("\u{A0}", " ")))
        local entry, complaint = settingLine.parse(line, settings.ALL)
        if entry then
            take(entry, number)
        elseif line ~= "" and not line:lower():find("^undercroft%-settings") then
            table.insert(keptLines, written)
            if complaint then
                remark(number, "passed over: %s", complaint)
            end
        end
    end
end

local function apply()
    speaker.volume = (settings.values.volume / 100) ^ 2 -- the ear is not linear
    jukebox.setVolume(speaker.volume * (settings.values.music / 100) ^ 2)
    window.setFullscreen(settings.values.fullscreen)
end

---Reads them, unless they are already those of that folder.
---@param dataDir? string
function settings.load(dataDir)
    local wanted = dataDir or storage.userFolder()
    if wanted and wanted ~= folder then
        folder, settings.keys, settings.options = wanted, {}, {}
        keptLines, comments, lineNumbers = {}, {}, {}
        for _, setting in ipairs(settings.ALL) do
            settings.values[setting.name] = setting.default
        end
        whyUnreadable = read(folder .. "/settings.txt")
        if whyUnreadable then
            console.note(whyUnreadable .. "; the usual settings are used")
        end
    end
end

---Likewise, and applies them to the window.
---@param dataDir? string
function settings.open(dataDir)
    settings.load(dataDir)
    apply()
end

---Only a game knows its actions. Remarks on each key that the file gives to some other.
---@param actions string[]
function settings.checkActions(actions)
    for key, action in pairs(settings.keys) do
        local number = lineNumbers["key " .. key]
        if number and action ~= "none" and not lists.indexOf(actions, action) then
            remark(number, "passed over: %s", spelling.unknown("action", action, actions))
        end
    end
end

---@param name string
---@return string text such as "80" or "on"
function settings.textOf(name)
    local value = settings.values[name]
    return value == true and "on" or value == false and "off" or tostring(value)
end

---@return string? reason why they could not be saved
function settings.save()
    if whyUnreadable or not folder then
        return whyUnreadable or "there is no data folder"
    end
    local lines = { HEADING }
    local function add(subject, value)
        table.insert(lines, table.concat({ subject, value, comments[subject] }, " "))
    end
    for _, setting in ipairs(settings.ALL) do
        add(setting.name, settings.textOf(setting.name))
    end
    for key, action in pairs(settings.keys) do
        add("key " .. key, action)
    end
    for id, option in pairs(settings.options) do
        add("option " .. id, option)
    end
    local text = table.concat(lists.extend(lines, keptLines), "\n") .. "\n"
    storage.makeFolder(folder)
    return select(2, storage.replace(folder .. "/settings.txt", text))
end

---Moves a setting one step, or switches it. The change holds even if it cannot be saved.
---@param name string
---@param direction 1|-1
---@return string? reason why it could not be saved
function settings.adjust(name, direction)
    local steps, value = assert(named(name)).steps, settings.values[name]
    if steps then
        local beyond = lists.filter(steps, function(step)
            return (step - value) * direction > 0
        end)
        settings.values[name] = beyond[direction > 0 and 1 or #beyond] or value
    else
        settings.values[name] = not value
    end
    apply()
    return settings.save()
end

---@return boolean
function settings.isStill()
    return settings.values["reduced-motion"]
end

return settings
