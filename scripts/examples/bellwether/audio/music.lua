local dungeon = require("dungeon")

local SEMITONES = { C = -9, D = -7, E = -5, F = -4, G = -2, A = 0, B = 2 }

---Turns words such as "A4:2", which is that note for two beats, into notes. "-:1" is a rest.
---@param score string
---@param beat number In seconds.
---@param wave string
---@param volume number
---@return table[]
local function voice(score, beat, wave, volume)
    local notes, start = {}, 0
    for name, beats in score:gmatch("(%S+):(%d+)") do
        local letter, octave = name:match("(%u)(%d)")
        local length = tonumber(beats) * beat
        if letter then
            local pitch = 440 * 2 ^ (SEMITONES[letter] / 12 + tonumber(octave) - 4)
            notes[#notes + 1] = {
                start = start,
                length = 1.5 * length, -- so that each rings on under the next
                pitch = pitch,
                wave = wave,
                volume = volume,
            }
        end
        start = start + length
    end
    return notes
end

-- A jig for whistle and plucked strings, in the village and on the title screen.
dungeon.register.music("fleecing_air", { file = "audio/fleecing_air.ogg", volume = 0.6 })

-- The hill would like her to drop off.
dungeon.register.music("lullaby", {
    seconds = 36,
    notes = dungeon.lists.extend(
        voice(
            [[E4:2 G4:1 A4:3 G4:2 E4:1 D4:3 E4:2 G4:1 C5:2 B4:1 A4:3 -:3
              C5:2 B4:1 G4:3 A4:2 G4:1 E4:3 D4:2 E4:1 C4:2 B3:1 A3:3 -:3]],
            0.75,
            "sine",
            0.08
        ),
        voice("A2:6 G2:6 C3:6 A2:6 C3:6 F2:6 G2:6 A2:6", 0.75, "triangle", 0.05)
    ),
})

-- The Court has been dancing this since before there were sheep.
dungeon.register.music("pavane", {
    seconds = 16,
    notes = dungeon.lists.extend(
        voice(
            [[D5:2 D5:1 E5:1 F5:2 E5:1 D5:1 C5:2 A4:1 C5:1 D5:2 A4:2
              F5:2 G5:1 F5:1 E5:2 C5:1 E5:1 D5:1 B4:1 C5:1 A4:1 D5:4]],
            0.5,
            "triangle",
            0.06
        ),
        voice("D3:4 F3:4 A2:4 D3:4 F3:4 C3:4 G2:2 A2:2 D3:4", 0.5, "sine", 0.08)
    ),
})
