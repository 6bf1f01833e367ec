-- What each key means. Keys are named by their place on a US keyboard, so the movement keys
-- lie together on every layout.
local lists = require("engine.base.lists")
local settings = require("engine.ui.settings")
local spelling = require("engine.base.spelling")
local ui = require("engine.ui.ui")
local usualKeys = require("games.dungeon.api.usualKeys")
local window = require("engine.window")

local keys = { isPadInUse = false }

local SHORT_LABELS =
    { Return = "Enter", Escape = "Esc", Up = "↑", Down = "↓", Left = "←", Right = "→" }
-- Alone in a sentence, these would be taken for its punctuation.
local SPELT_OUT = { [","] = "Comma", ["."] = "Period" }

-- A finger finds these only in the menu.
local WITHOUT_BUTTONS = { help = true, journal = true, kindle = true }

local actions, commandOn = usualKeys.actions, usualKeys.commandOn

function keys.checkChoices()
    settings.checkActions(spelling.keysOf(actions))
end

---@param name string
---@return string? meaning
function keys.inPlay(name)
    local chosen = not lists.indexOf(usualKeys.PAUSE_KEYS, name) and settings.keys[name]
    if chosen == "none" then
        return commandOn(name)
    end
    return actions[chosen] and chosen --[[@as string]] or usualKeys.meaningOf(name)
end

---@param name string
---@return string? meaning
function keys.inMenu(name)
    return usualKeys.inMenus[name] or keys.inPlay(name)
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
        names = meaning == "menu" and usualKeys.PAUSE_KEYS or usualKeys.MENU_KEYS[meaning] or {}
        return lists.find(names, function(name)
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

---@param words string on a button
---@param meaning string
---@return string words with its key, for a player who has keys
function keys.captioned(words, meaning)
    local label = not ui.isTouch and keys.labelFor(meaning)
    return label and ("%s (%s)"):format(words, label) or words
end

---@param meaning string an action's
---@return string? name of its key, or for a finger of its button
local function wayTo(meaning)
    if not ui.isTouch then
        return keys.labelFor(meaning)
    end
    return not WITHOUT_BUTTONS[meaning] and ("“%s”"):format(actions[meaning].label) or nil
end

---Puts keys in place of "{explore}" and the like.
---@param words string
---@return string
function keys.fillIn(words)
    return (
        words:gsub("{(%a+)}", function(meaning)
            local action = actions[meaning]
            return action and (wayTo(meaning) or ("%s in the menu"):format(action.label))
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
