-- Sounds and music from files.
local lu = require("luaunit")
local shell = require("shell")

local OGG = shell.read("tests/fixtures/tone.ogg")

local function wav(seconds, format)
    local header = string.pack("<I2I2I4I4I2I2", format or 1, 1, 8000, 8000, 1, 8)
    local samples = ("\32\32\224\224"):rep(2000 * seconds)
    return string.pack(
        "<c4s4",
        "RIFF",
        string.pack("<c8s4c4s4", "WAVEfmt ", header, "data", samples)
    )
end

local function modWith(kind, name, bytes)
    local source = [[dungeon.register.%s("din", { file = "%s" })
        dungeon.register.listener("din", { event = "turnEnded",
            handle = function(_, run) return "%s" == "sound" and run:sound("din") end })]]
    shell.newMod("loud", { ["din.lua"] = source:format(kind, name, kind), [name] = bytes })
end

TestSoundFiles = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestSoundFiles.testWavAndOggServeAsSoundsAndAsMusic()
    local source = [[
        dungeon.register.sound("a", { file = "sounds/a.WAV" })
        dungeon.replace.sound("hit", { file = "b.ogg", volume = 0.5 })
        dungeon.register.music("c", { file = "b.ogg" })
        dungeon.patch.theme("cellar", { music = "c" })]]
    shell.newMod("loud", { ["din.lua"] = source, ["sounds/a.WAV"] = wav(1), ["b.ogg"] = OGG })
    shell.succeed("check loud")
end

function TestSoundFiles.testABadFileIsNamedAndTheRunGoesOn()
    local cases = {
        { "sound", "a.wav", wav(1):sub(1, 999), "it is cut short" },
        { "music", "a.ogg", OGG:sub(1, -99), "it is cut short" },
        { "music", "a.ogg", OGG:sub(1, 20), "it is cut short" },
        { "sound", "a.wav", "", "it is empty" },
        { "sound", "a.wav", OGG, "it is not what its name says; end the name with .ogg" },
        { "music", "a.ogg", "ID3" .. ("\0"):rep(99), "it is MP3" },
        { "music", "a.mp3", "ID3", "a sound file is WAV or Ogg Vorbis" },
        { "music", "a.ogg", OGG:gsub("\1vorbis", "OpusHea"), "it is not encoded as Vorbis" },
        { "sound", "a.wav", wav(1, 0x55), "it cannot be played" },
        { "sound", "a.wav", wav(21), "it lasts 21 seconds" },
        { "music", "a.wav", wav(1100), "larger than the limit" },
    }
    for _, case in ipairs(cases) do
        local kind, name, bytes, words = case[1], case[2], case[3], case[#case]
        modWith(kind, name, bytes)
        local status, output, errors = shell.run("--text --seed 1 --mod loud", "wait\nstatus\n")
        lu.assertEquals(status, 1, words)
        lu.assertStrContains(errors, ("%s: %s"):format(name, words))
        lu.assertStrContains(output, "turn=1 ")
    end
end

function TestSoundFiles.testAMisspeltFileGetsTheNearestName()
    modWith("sound", "bell.wav", wav(1))
    shell.edit("loud/din.lua", "bell.wav", "Bell.wav")
    lu.assertStrContains(select(3, shell.run("check loud")), "did you mean 'bell.wav'?")
end

function TestSoundFiles.testCheckWarnsOfFilesThatNothingUses()
    local svg = shell.read("scripts/examples/template/newt.svg")
    local unused = { "a.wav", "b.ogg", "c.mp3", "d.tmj", "e.tmx", "f.tsx" }
    local files = { ["notes.json"] = "{}", ["README.txt"] = "Hello" }
    for _, name in ipairs(unused) do
        files[name] = svg
    end
    shell.newMod("untidy", files)
    local _, output, errors = shell.run("check untidy")
    lu.assertStrContains(output, #unused .. " faults")
    for _, name in ipairs(unused) do
        lu.assertStrContains(errors, "untidy/" .. name .. ":1: ")
    end
    shell.succeed("--text --seed 1 --mod untidy")
end
