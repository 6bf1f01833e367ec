local audio = require("engine.audio")
local jukebox = require("engine.ui.jukebox")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local sounds = require("games.dungeon.view.sounds")

local real, calls, isPlaying

local function tune(volume)
    return { notes = { { pitch = 440, length = 0.1 } }, seconds = 1, volume = volume }
end

TestJukebox = {}

function TestJukebox.setUp()
    real, calls, isPlaying = lists.copy(audio), {}, false
    function audio.isOpen()
        return true
    end
    function audio.isMusicPlaying()
        return isPlaying
    end
    function audio.playMusic()
        calls[#calls + 1], isPlaying = "fade in", true
    end
    function audio.fadeOutMusic()
        calls[#calls + 1] = calls[#calls] ~= "fade out" and "fade out" or nil
    end
    function audio.setMusicVolume(volume)
        calls[#calls + 1] = volume
    end
    jukebox.setVolume(0.5)
end

function TestJukebox.tearDown()
    isPlaying = false
    jukebox.want(nil)
    jukebox.update()
    for name, action in pairs(real) do
        audio[name] = action
    end
end

local function want(music)
    jukebox.want(music)
    jukebox.update()
    jukebox.update()
end

function TestJukebox.testOnePieceFadesOutBeforeTheNextFadesIn()
    local first, second = tune(1), tune(0.5)
    want(first)
    want(first)
    want(second)
    lu.assertEquals(calls, { 0.5, "fade in", "fade out" })
    isPlaying = false
    jukebox.update()
    lu.assertEquals(calls, { 0.5, "fade in", "fade out", 0.25, "fade in" })
end

function TestJukebox.testGoingStraightBackStartsThePieceAgain()
    local first = tune(1)
    want(first)
    want(tune(1))
    isPlaying = false
    want(first)
    lu.assertEquals(calls[#calls], "fade in")
end

function TestJukebox.testNothingIsPlayedAtNoVolume()
    jukebox.setVolume(0)
    want(tune(1))
    lu.assertEquals(calls, {})
end

TestAmbience = {}

local function samplesOf(music)
    local wav = audio.compose(require("engine.base.frozen").thaw(music.notes), music.seconds)
    local samples = {}
    for place = 45, #wav - 1, 64 do
        samples[#samples + 1] = math.abs((string.unpack("<i2", wav, place))) / 32768
    end
    return samples, wav
end

function TestAmbience.testEachRegionHasItsOwnWhichIsQuietButNeverSilent()
    local heard = {}
    for _, layout in ipairs(registry:all("layout")) do
        local level = require("dungeon.Scenario")("@").level
        level = require("engine.mods.facade").subjectOf(level)
        level.layout = layout.id
        heard[sounds.musicOf(level)] = true
    end
    lu.assertEquals(#require("engine.base.spelling").keysOf(heard), 8)
    for id in pairs(heard) do
        local music = registry:get("music", id)
        local samples, wav = samplesOf(music)
        lu.assertAlmostEquals(audio.measure(wav), music.seconds, 0.01)
        for first = 1, #samples - 400, 400 do
            local peak = math.max(table.unpack(samples, first, first + 399))
            lu.assertTrue(peak > 0.005 and peak < 0.25, id)
        end
    end
end
