-- What each key means. Keys are named by their place on a US keyboard, so the movement keys
-- lie together on every layout.
local registry = require("dungeon.rules.registry")

local keys = {}

local BOUND = {
    north = { "Up", "W", "Keypad 8", "Pad Up", "Stick Up" },
    south = { "Down", "S", "Keypad 2", "Pad Down", "Stick Down" },
    west = { "Left", "A", "Keypad 4", "Pad Left", "Stick Left" },
    east = { "Right", "D", "Keypad 6", "Pad Right", "Stick Right" },
    wait = { "Space", "Keypad 5" },
    explore = { "X", "Keypad 0" },
    attack = { "F", "Tab" },
    rest = { "R" },
    confirm = { "Return", "Keypad Enter", "Pad A" },
    sheet = { "C", "I" },
    help = { "H", "F1" },
    back = { "Escape", "Pad B", "Pad Start" },
}

---@type table<string, string>
local meanings = {}
for meaning, names in pairs(BOUND) do
    for _, name in ipairs(names) do
        meanings[name] = meaning
    end
end
for number = 1, 9 do
    meanings[tostring(number)] = "use " .. number
end

---A command's own `key` counts only if it is otherwise free.
---@param name string
---@return string? meaning
function keys.meaningOf(name)
    for _, command in ipairs(meanings[name] and {} or registry:all("command")) do
        if command.key and command.key:lower() == name:lower() then
            return command.id
        end
    end
    return meanings[name]
end

return keys
