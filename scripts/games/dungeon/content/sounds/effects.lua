local dungeon = require("dungeon")

local SOUNDS = {
    poison = {
        { pitch = 300, slideTo = 190, length = 0.12 },
        { pitch = 240, slideTo = 140, start = 0.12, length = 0.2 },
    },
    warning = {
        { wave = "square", pitch = 330, length = 0.08, volume = 0.12 },
        { wave = "square", pitch = 440, start = 0.1, length = 0.14, volume = 0.12 },
    },
    whoosh = { { wave = "noise", pitch = 1200, slideTo = 5000, length = 0.16, volume = 0.12 } },
    flames = { { wave = "noise", pitch = 900, slideTo = 300, length = 0.45, volume = 0.2 } },
    boom = {
        { wave = "noise", pitch = 900, slideTo = 90, length = 0.7, volume = 0.45 },
        { pitch = 90, slideTo = 30, length = 0.6, volume = 0.5 },
    },
    magic = {
        { pitch = 660, slideTo = 1320, length = 0.25, volume = 0.18 },
        { pitch = 990, slideTo = 1980, start = 0.08, length = 0.3, volume = 0.12 },
    },
    clank = {
        { wave = "square", pitch = 210, slideTo = 150, length = 0.07, volume = 0.15 },
        { wave = "triangle", pitch = 1400, start = 0.05, length = 0.18, volume = 0.15 },
    },
    buzz = { { wave = "saw", pitch = 220, slideTo = 260, length = 0.25, volume = 0.1 } },
    bark = {
        { wave = "saw", pitch = 420, slideTo = 220, length = 0.09, volume = 0.18 },
        { wave = "saw", pitch = 460, slideTo = 240, start = 0.14, length = 0.09, volume = 0.18 },
    },
    chatter = {
        { wave = "triangle", pitch = 520, length = 0.06 },
        { wave = "triangle", pitch = 620, start = 0.08, length = 0.06 },
        { wave = "triangle", pitch = 470, start = 0.16, length = 0.08 },
    },
}

for name, notes in pairs(SOUNDS) do
    dungeon.register.sound(name, { notes = notes })
end
