-- The player's settings, which every game shares. docs/saves.md describes their file.
local lists = require("lib.lists")
local speaker = require("interface.speaker")
local storage = require("engine.storage")
local texts = require("lib.texts")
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
}

---@type Setting[]
settings.ALL = {
    {
        name = "volume",
        label = "Volume",
        default = 100,
        steps = { 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100 },
    },
    { name = "zoom", label = "Zoom", default = 100, steps = { 60, 80, 100, 125, 150, 200 } },
    { name = "text-size", label = "Text size", default = 100, steps = { 70, 85, 100, 112, 125 } },
    { name = "fullscreen", label = "Fullscreen", default = false },
    { name = "reduced-motion", label = "Reduced motion", default = false },
}

local HEADING, LARGEST_FILE = "undercroft-settings 1", 1 << 20
local SWITCHES =
    { on = true, yes = true, ["true"] = true, off = false, no = false, ["false"] = false }

local folder, unknownLines, whyUnreadable = nil, {}, nil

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

---@param setting Setting
---@param word string
---@return integer|boolean|nil
local function valueOf(setting, word)
    local steps, number = setting.steps, tonumber(word:match("^(%-?[%d.]+)%s*%%?$") or "")
    if not steps then
        return SWITCHES[word:lower()]
    end
    return number and math.floor(math.max(steps[1], math.min(steps[#steps], number)))
end

---@param entry string
---@return boolean understood
local function readLine(entry)
    local name, rest = entry:match("^([%a-]+)%s*[=:]?%s*(.*)$")
    local setting = name and named(name:lower())
    local value = setting and valueOf(setting, rest)
    if setting and value ~= nil then
        settings.values[setting.name] = value
        return true
    end
    local key, action = entry:match("^[Kk][Ee][Yy]%s+(.-%S)%s+(%S+)$")
    key = key and not key:find("%c") and window.keyName(key)
    if key then
        settings.keys[key] = action:lower()
    end
    return key and true or false
end

---@param path string
---@return string? reason why it must be left alone
local function read(path)
    local text, reason = storage.read(path, LARGEST_FILE)
    if not text then
        return lists.indexOf(storage.list(folder or "") or {}, "settings.txt") and reason or nil
    end
    local isText, unmarked = pcall(texts.fromFile, text, path)
    local format = isText and unmarked:lower():match("^%s*undercroft%-settings%s+(%d+)")
    if not isText then
        return unmarked
    elseif format and format ~= "1" then
        return path .. ": these settings are from a newer Undercroft"
    end
    for _, written in ipairs(texts.lines(unmarked)) do
        local entry = texts.trim(written:gsub("\u{A0}", " "))
        local isEmpty = entry == "" or entry:lower():find("^undercroft%-settings")
        if not isEmpty and (#entry > 200 or not readLine(entry)) then
            table.insert(unknownLines, written)
        end
    end
end

local function apply()
    speaker.volume = (settings.values.volume / 100) ^ 2 -- the ear is not linear
    window.setFullscreen(settings.values.fullscreen)
end

---Reads them, unless they are already those of that folder.
---@param dataDir? string
function settings.open(dataDir)
    local wanted = dataDir or storage.userFolder()
    if wanted and wanted ~= folder then
        folder, unknownLines, settings.keys = wanted, {}, {}
        for _, setting in ipairs(settings.ALL) do
            settings.values[setting.name] = setting.default
        end
        whyUnreadable = read(folder .. "/settings.txt")
    end
    apply()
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
    for _, setting in ipairs(settings.ALL) do
        table.insert(lines, ("%s %s"):format(setting.name, settings.textOf(setting.name)))
    end
    for key, action in pairs(settings.keys) do
        table.insert(lines, ("key %s %s"):format(key, action))
    end
    local text = table.concat(lists.extend(lines, unknownLines), "\n") .. "\n"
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
