local dungeon = require("dungeon")

-- What each region sounds like when nothing is happening. A layer makes notes for a loop.
local lists = dungeon.lists

---@alias AmbientLayer fun(seconds: number): Note[]

---Two swells that overlap, so that it never stops.
---@param pitch number
---@param volume number
---@return AmbientLayer
local function drone(pitch, volume)
    return function(seconds)
        return lists.map({ 0, seconds / 2 }, function(start)
            return { start = start, length = seconds, pitch = pitch, swell = 0.5, volume = volume }
        end)
    end
end

---@param pitch number
---@param volume number
---@param starts number[] of its gusts
---@return AmbientLayer
local function breeze(pitch, volume, starts)
    return function(seconds)
        return lists.map(starts, function(start)
            local gust = { wave = "noise", start = start, length = 1.6 * seconds / #starts }
            gust.pitch, gust.slideTo, gust.swell, gust.volume = pitch, 0.7 * pitch, 0.4, volume
            return gust
        end)
    end
end

---@param pitches table<number, number> by the time of each
---@param volume number
---@param length number
---@param rise number how many times higher each ends
---@return AmbientLayer
local function strikes(pitches, volume, length, rise)
    return function()
        local notes = {}
        for start, pitch in pairs(pitches) do
            local note = { start = start, length = length, pitch = pitch, volume = volume }
            note.slideTo = pitch * rise
            table.insert(notes, note)
        end
        return notes
    end
end

---@param pitches table<number, number>
---@param volume number
local function drops(pitches, volume)
    return strikes(pitches, volume, 0.12, 1.5)
end

---@param pitches table<number, number>
---@param volume number
local function chimes(pitches, volume)
    return strikes(pitches, volume, 3, 1)
end

---@param starts number[]
---@param pitch number
---@param volume number
local function taps(starts, pitch, volume)
    local pitches = {}
    for _, start in ipairs(starts) do
        pitches[start] = pitch
    end
    return strikes(pitches, volume, 0.07, 1)
end

---@param starts number[]
---@param pitch number
---@param volume number
local function chirps(starts, pitch, volume)
    local each = {}
    for _, start in ipairs(starts) do
        lists.extend(each, { start, start + 0.09, start + 0.18 })
    end
    return taps(each, pitch, volume)
end

---@param name string
---@param seconds number
---@param layers AmbientLayer[]
local function ambience(name, seconds, layers)
    local notes = {}
    for _, layer in ipairs(layers) do
        lists.extend(notes, layer(seconds))
    end
    dungeon.register.music(name, { notes = notes, seconds = seconds })
end

-- A low hum of old stone, and a barrel that drips.
ambience("cellar", 20, {
    drone(55, 0.05),
    drone(82.5, 0.025),
    breeze(140, 0.03, { 0, 9 }),
    drops({ [2.5] = 1180, [7.1] = 1050, [12.4] = 1240, [16.8] = 990 }, 0.03),
})

-- Leaves, and a cricket that has lost track of the time.
ambience("orchard", 20, {
    breeze(2400, 0.015, { 0, 7, 13 }),
    drone(110, 0.02),
    chirps({ 3, 8.5, 9.4, 16 }, 4100, 0.012),
    chimes({ [5] = 587.3, [5.8] = 659.3, [14] = 440 }, 0.025),
})

-- Wind in the galleries, and water a long way off.
ambience("cave", 24, {
    breeze(260, 0.06, { 0, 8, 15 }),
    drone(49, 0.05),
    drops({ [4] = 820, [4.35] = 820, [13] = 640, [13.35] = 640, [20.5] = 930 }, 0.025),
})

-- Lapping water, and drips from every vault.
ambience("cistern", 16, {
    breeze(600, 0.03, { 0, 4, 8, 12 }),
    drone(65.4, 0.035),
    drops({ [1] = 1400, [3.2] = 1120, [4.1] = 1660, [7.7] = 1250, [10.3] = 1490 }, 0.03),
    drops({ [11] = 990, [14.4] = 1330 }, 0.03),
})

-- An organ that holds a minor chord, and one bell.
ambience("crypt", 24, {
    drone(73.4, 0.04),
    drone(110, 0.025),
    drone(174.6, 0.015),
    chimes({ [6] = 293.7, [18] = 277.2 }, 0.04),
})

-- The furnaces breathe, and something is still being hammered.
ambience("forge", 16, {
    breeze(110, 0.09, { 0, 5.3, 10.6 }),
    drone(46.2, 0.05),
    taps({ 2, 2.6, 3.2, 10, 10.6 }, 1760, 0.02),
})

-- A clock, and somebody snoring.
ambience("library", 16, {
    taps({ 0, 2, 4, 6, 8, 10, 12, 14 }, 900, 0.012),
    taps({ 1, 3, 5, 7, 9, 11, 13, 15 }, 700, 0.012),
    breeze(90, 0.04, { 0, 8 }),
    drone(98, 0.015),
})

-- A music box, slowly, over a chord that never settles.
ambience("night", 24, {
    drone(65.4, 0.035),
    drone(92.5, 0.02),
    chimes({ [2] = 784, [3] = 740, [4] = 587.3, [6] = 523.3 }, 0.02),
    chimes({ [14] = 784, [15] = 932.3, [16] = 740, [18.5] = 622.3 }, 0.02),
})
