-- What each key means. Keys are named by their place on a US keyboard, so the movement keys
-- lie together on every layout.
local BOUND = {
    north = { "Up", "W", "Keypad 8" },
    south = { "Down", "S", "Keypad 2" },
    west = { "Left", "A", "Keypad 4" },
    east = { "Right", "D", "Keypad 6" },
    wait = { "Space", "Keypad 5" },
    explore = { "X", "Keypad 0" },
    attack = { "F", "Tab" },
    rest = { "R" },
    confirm = { "Return", "Keypad Enter" },
    sheet = { "C", "I" },
    help = { "H", "F1" },
    back = { "Escape" },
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

return meanings
