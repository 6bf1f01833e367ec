local asteroids = require("asteroids")

---@param name string
---@param ... Note
local function sound(name, ...)
    asteroids.register.sound(name, { notes = { ... } })
end

---@param name string
---@param pitch number
---@param length number
local function bang(name, pitch, length)
    sound(
        name,
        { wave = "noise", pitch = pitch, slideTo = pitch / 4, length = length, volume = 0.4 },
        { wave = "triangle", pitch = pitch / 12, slideTo = 30, length = length, volume = 0.3 }
    )
end

sound("low_beat", { wave = "triangle", pitch = 82, slideTo = 62, length = 0.13, volume = 0.55 })
sound("high_beat", { wave = "triangle", pitch = 98, slideTo = 74, length = 0.13, volume = 0.55 })
sound("fire", { wave = "square", pitch = 1300, slideTo = 260, length = 0.14, volume = 0.1 })
sound("saucer_fire", { wave = "saw", pitch = 1700, slideTo = 700, length = 0.14, volume = 0.09 })
sound("thrust", { wave = "noise", pitch = 420, length = 0.18, volume = 0.14 })
sound("hyperspace", { wave = "sine", pitch = 180, slideTo = 2400, length = 0.5, volume = 0.2 })
sound(
    "large_saucer",
    { wave = "triangle", pitch = 420, slideTo = 640, length = 0.25, volume = 0.1 }
)
sound(
    "small_saucer",
    { wave = "triangle", pitch = 900, slideTo = 1400, length = 0.25, volume = 0.1 }
)
sound(
    "extra_ship",
    { wave = "square", pitch = 784, length = 0.1, volume = 0.12 },
    { wave = "square", pitch = 1047, start = 0.11, length = 0.1, volume = 0.12 },
    { wave = "square", pitch = 1568, start = 0.22, length = 0.3, volume = 0.12 }
)
bang("small_bang", 2600, 0.25)
bang("medium_bang", 1600, 0.4)
bang("large_bang", 900, 0.6)
bang("ship_lost", 700, 1.3)
