local dungeon = require("dungeon")

local SOUNDS = {
    hit = {
        { wave = "noise", pitch = 2400, slideTo = 500, length = 0.1 },
        { wave = "triangle", pitch = 190, slideTo = 70, length = 0.12, volume = 0.4 },
    },
    miss = { { wave = "noise", pitch = 3000, slideTo = 7000, length = 0.12, volume = 0.07 } },
    bite = {
        { wave = "square", pitch = 520, slideTo = 160, length = 0.06, volume = 0.14 },
        { wave = "noise", pitch = 1800, start = 0.05, length = 0.06 },
    },
    squelch = { { pitch = 130, slideTo = 420, length = 0.16, volume = 0.45 } },
    screech = { { wave = "saw", pitch = 2100, slideTo = 1300, length = 0.13, volume = 0.1 } },
    wail = {
        { pitch = 620, slideTo = 380, length = 0.4 },
        { pitch = 632, slideTo = 372, length = 0.4 },
    },
    thud = {
        { pitch = 110, slideTo = 40, length = 0.3, volume = 0.6 },
        { wave = "noise", pitch = 500, slideTo = 120, length = 0.2 },
    },
    slain = {
        { wave = "square", pitch = 380, slideTo = 60, start = 0.05, length = 0.28, volume = 0.12 },
    },
}

for name, notes in pairs(SOUNDS) do
    dungeon.register.sound(name, { notes = notes })
end
