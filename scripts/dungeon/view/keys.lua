-- What each key means. Keys are named by their place on a US keyboard, so the movement keys
-- lie together on every layout.
local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")
local settings = require("interface.settings")
local window = require("engine.window")

local keys = { isPadInUse = false }

---@class KeyAction
---@field name string
---@field label string
---@field reserved? string[] keys that no mod may have
---@field offered? string[] keys that it has unless a mod wants them

---@type KeyAction[]
keys.ACTIONS = {
    { name = "north", label = "Up", reserved = { "W", "Up", "Keypad 8", "Pad Up", "Stick Up" } },
    {
        name = "west",
        label = "Left",
        reserved = { "A", "Left", "Keypad 4", "Pad Left", "Stick Left" },
    },
    {
        name = "south",
        label = "Down",
        reserved = { "S", "Down", "Keypad 2", "Pad Down", "Stick Down" },
    },
    {
        name = "east",
        label = "Right",
        reserved = { "D", "Right", "Keypad 6", "Pad Right", "Stick Right" },
    },
    { name = "wait", label = "Wait", reserved = { "Space", "Keypad 5" }, offered = { "Pad RB" } },
    { name = "explore", label = "Explore", reserved = { "X", "Keypad 0" }, offered = { "Pad X" } },
    { name = "attack", label = "Fight", reserved = { "F", "Tab", "Pad A" } },
    { name = "rest", label = "Rest", reserved = { "R" }, offered = { "Pad LT" } },
    {
        name = "descend",
        label = "Descend",
        reserved = { "Return", "Keypad Enter" },
        offered = { "Pad RT" },
    },
    { name = "look", label = "Look", offered = { "L", "Pad LB" } },
    { name = "sheet", label = "Sheet", reserved = { "C", "I" }, offered = { "Pad Y" } },
    { name = "map", label = "Map", offered = { "M", "Pad Back" } },
    { name = "journal", label = "Journal", offered = { "J" } },
    { name = "help", label = "Help", reserved = { "H", "F1" } },
    { name = "zoom-in", label = "Zoom in", offered = { "PageUp", "=", "Keypad +" } },
    { name = "zoom-out", label = "Zoom out", offered = { "PageDown", "-", "Keypad -" } },
}

-- Menus always answer to these, so that no rebinding can lock the player out.
local MENU_KEYS = {
    north = { "Up", "Pad Up", "Stick Up" },
    south = { "Down", "Pad Down", "Stick Down" },
    west = { "Left", "Pad Left", "Stick Left" },
    east = { "Right", "Pad Right", "Stick Right" },
    confirm = { "Return", "Keypad Enter", "Pad A" },
    back = { "Escape", "Pad B", "Pad Start" },
}

local SHORT_LABELS =
    { Return = "Enter", Escape = "Esc", Up = "↑", Down = "↓", Left = "←", Right = "→" }
-- Alone in a sentence, these would be taken for its punctuation.
local SPELT_OUT = { [","] = "Comma", ["."] = "Period" }

---@type table<string, string>, table<string, string>, table<string, string>
local reserved, offered, inMenus = {}, {}, {}
---@type table<string, KeyAction>
local actions = {}

---@param meanings table<string, string>
---@param names string[]?
---@param meaning string
local function assign(meanings, names, meaning)
    for _, name in ipairs(names or {}) do
        meanings[name] = meaning
    end
end

for _, action in ipairs(keys.ACTIONS) do
    actions[action.name] = action
    assign(reserved, action.reserved, action.name)
    assign(offered, action.offered, action.name)
end
for meaning, names in pairs(MENU_KEYS) do
    assign(inMenus, names, meaning)
end
assign(reserved, MENU_KEYS.back, "back")
for number = 1, 9 do
    reserved[tostring(number)] = "slot " .. number
end

---@param name string
---@return string? id of the command that has asked for that key
local function commandOn(name)
    local command = lists.find(registry:all("command"), function(candidate)
        return candidate.key and candidate.key:lower() == name:lower()
    end)
    return command and command.id
end

---What a key means before any rebinding.
---@param name string
---@return string? meaning
function keys.meaningOf(name)
    return reserved[name] or commandOn(name) or offered[name]
end

---@param name string
---@return string? meaning
function keys.inPlay(name)
    local chosen = reserved[name] ~= "back" and settings.keys[name]
    if chosen == "none" then
        return commandOn(name)
    end
    return actions[chosen] and chosen --[[@as string]] or keys.meaningOf(name)
end

---@param name string
---@return string? meaning
function keys.inMenu(name)
    return inMenus[name] or keys.inPlay(name)
end

---@param name string
---@return boolean
function keys.isOnPad(name)
    return name:find("^Pad ") ~= nil or name:find("^Stick ") ~= nil
end

---@param meaning string
---@param onPad boolean
---@return string? name the player's own choice, or else the first usual key that still does it
function keys.keyFor(meaning, onPad)
    local action, names = actions[meaning], {}
    if not action then
        return lists.find(MENU_KEYS[meaning] or {}, function(name)
            return keys.isOnPad(name) == onPad
        end)
    end
    for name, chosen in pairs(settings.keys) do
        names[#names + 1] = chosen == meaning and name or nil
    end
    lists.extend(lists.extend(names, action.reserved or {}), action.offered or {})
    return lists.find(names, function(name)
        return keys.isOnPad(name) == onPad and keys.inPlay(name) == meaning
    end)
end

---SDL gives accented and Cyrillic letters in lower case, and keyboards show capitals.
---@param letter string
---@return string
local function capitalOf(letter)
    local code = utf8.len(letter) == 1 and utf8.codepoint(letter) or 0
    local isSmall = (code >= 0xE0 and code <= 0xFE) or (code >= 0x430 and code <= 0x44F)
    return isSmall and utf8.char(code - 0x20) or letter
end

---@param name string
---@return string label as the player's layout has it
function keys.labelOf(name)
    if keys.isOnPad(name) then
        local button = name:gsub("^Pad ", "")
        return SHORT_LABELS[button] or button
    end
    local label = SHORT_LABELS[name] or name:match("^%d$") or capitalOf(window.keyLabel(name))
    return SPELT_OUT[label] or label
end

---@param meaning string
---@return string? label of its key, on whatever the player used last
function keys.labelFor(meaning)
    local name = keys.keyFor(meaning, keys.isPadInUse)
    return name and keys.labelOf(name)
end

---Puts keys in place of "{explore}" and the like.
---@param words string
---@return string
function keys.fillIn(words)
    return (
        words:gsub("{(%a+)}", function(meaning)
            local action = actions[meaning]
            return action and (keys.labelFor(meaning) or ("%s in the menu"):format(action.label))
        end)
    )
end

---The key takes the place of the action's first one. An action that is left without gets that one.
---@param meaning string
---@param name string
---@return string? reason why it could not be saved
function keys.rebind(meaning, name)
    local onPad = keys.isOnPad(name)
    local old, displaced = keys.keyFor(meaning, onPad), keys.inPlay(name)
    settings.keys[name] = meaning
    if old and old ~= name then
        local isLeftWithout = actions[displaced] and not keys.keyFor(displaced or "", onPad)
        settings.keys[old] = isLeftWithout and displaced or "none"
    end
    return settings.save()
end

---@return string? reason why it could not be saved
function keys.reset()
    settings.keys = {}
    return settings.save()
end

return keys
