local dungeon = require("dungeon")

---@param wave string
---@param beat number seconds from one note to the next
---@param pitches number[]
---@return table[]
local function tune(wave, beat, pitches)
    local notes = {}
    for index, pitch in ipairs(pitches) do
        notes[index] = {
            wave = wave,
            pitch = pitch,
            start = (index - 1) * beat,
            length = 3 * beat,
            volume = 0.2,
        }
    end
    return notes
end

local SOUNDS = {
    step = { { wave = "noise", pitch = 420, slideTo = 160, length = 0.05, volume = 0.06 } },
    bump = { { pitch = 120, slideTo = 70, length = 0.08, volume = 0.3 } },
    door = { { wave = "saw", pitch = 95, slideTo = 150, length = 0.22, volume = 0.12 } },
    splash = { { wave = "noise", pitch = 5200, slideTo = 1400, length = 0.2, volume = 0.12 } },
    unlock = tune("square", 0.04, { 880, 587 }),
    pickup = tune("triangle", 0.05, { 659, 880 }),
    coins = tune("sine", 0.05, { 1319, 1760, 2093 }),
    drink = tune("sine", 0.07, { 262, 349, 294, 440 }),
    chest = tune("triangle", 0.08, { 392, 494, 587, 784 }),
    discover = tune("sine", 0.09, { 587, 554, 880 }),
    descend = tune("triangle", 0.11, { 392, 330, 262, 196 }),
    defeat = tune("triangle", 0.2, { 294, 277, 262, 196 }),
    victory = tune("triangle", 0.14, { 392, 523, 659, 784, 659, 784, 1047 }),
}

for name, notes in pairs(SOUNDS) do
    dungeon.register.sound(name, { notes = notes })
end
