local dungeon = require("dungeon")

dungeon.register.sound("bell", { file = "audio/bell.wav", volume = 0.5 })

-- The wobble is what makes it a sheep.
local bleat = {}
for index = 0, 4 do
    local pitch = 400 - 12 * index
    bleat[index + 1] =
        { start = 0.07 * index, length = 0.1, pitch = pitch, slideTo = pitch - 35, wave = "saw" }
end
dungeon.register.sound("bleat", { notes = bleat, volume = 0.3 })

dungeon.register.sound("yawn", {
    volume = 0.5,
    notes = {
        { length = 0.35, pitch = 260, slideTo = 420, wave = "triangle", swell = 0.7 },
        { start = 0.3, length = 0.7, pitch = 420, slideTo = 170, wave = "triangle" },
    },
})
