-- What each key means until the player rebinds it, which settles those that a mod may ask for.
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

local usualKeys = {}

---@class KeyAction
---@field name string
---@field label string
---@field reserved? string[] keys that no mod may have
---@field offered? string[] keys that it has unless a mod wants them

---@type KeyAction[]
usualKeys.ACTIONS = {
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
    { name = "shove", label = "Shove", reserved = { "Pad B" }, offered = { "E" } },
    { name = "lamp", label = "Lamp", offered = { "Q", "Pad LS" } },
    { name = "kindle", label = "Light oil", offered = { "K" } },
    { name = "shut", label = "Shut a door", offered = { "Z" } },
    { name = "ability", label = "Ability", offered = { "V", "Pad RS" } },
    { name = "choose", label = "Choose", offered = { "T" } },
    { name = "rest", label = "Rest", reserved = { "R" }, offered = { "Pad LT" } },
    {
        name = "descend",
        label = "Descend",
        reserved = { "Return", "Keypad Enter" },
        offered = { "Pad RT" },
    },
    { name = "ascend", label = "Ascend", offered = { "U" } },
    { name = "look", label = "Look", offered = { "L", "Pad LB" } },
    { name = "sheet", label = "Sheet", reserved = { "C", "I" }, offered = { "Pad Y" } },
    { name = "map", label = "Map", offered = { "M", "Pad Back" } },
    { name = "journal", label = "Journal", offered = { "J" } },
    { name = "help", label = "Help", reserved = { "H", "F1" } },
    { name = "zoom-in", label = "Zoom in", offered = { "PageUp", "=", "Keypad +" } },
    { name = "zoom-out", label = "Zoom out", offered = { "PageDown", "-", "Keypad -" } },
}

-- Menus always answer to these, so that no rebinding can lock the player out.
usualKeys.MENU_KEYS = {
    north = { "Up", "Pad Up", "Stick Up" },
    south = { "Down", "Pad Down", "Stick Down" },
    west = { "Left", "Pad Left", "Stick Left" },
    east = { "Right", "Pad Right", "Stick Right" },
    confirm = { "Return", "Keypad Enter", "Pad A" },
    back = { "Escape", "Pad B", "Pad Start" },
}

-- These open the menu, whatever has been rebound.
usualKeys.PAUSE_KEYS = { "Escape", "Pad Start" }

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

for _, action in ipairs(usualKeys.ACTIONS) do
    actions[action.name] = action
    assign(reserved, action.reserved, action.name)
    assign(offered, action.offered, action.name)
end
for meaning, names in pairs(usualKeys.MENU_KEYS) do
    assign(inMenus, names, meaning)
end
assign(reserved, usualKeys.PAUSE_KEYS, "back")
for number = 1, 9 do
    reserved[tostring(number)] = "slot " .. number
end

---@param name string
---@return string? id of the command that has asked for that key
function usualKeys.commandOn(name)
    local command = lists.find(registry:all("command"), function(candidate)
        return candidate.key and candidate.key:lower() == name:lower()
    end)
    return command and command.id
end

---What a key means before any rebinding.
---@param name string
---@return string? meaning
function usualKeys.meaningOf(name)
    return reserved[name] or usualKeys.commandOn(name) or offered[name]
end

usualKeys.actions, usualKeys.inMenus = actions, inMenus

return usualKeys
