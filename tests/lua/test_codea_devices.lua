-- A Codea project's touches, keys, view and sound.
local bench = require("bench")
local lu = require("luaunit")
local sketch = require("sketch")

TestCodeaInput = sketch.suite()

function TestCodeaInput.testATouchKeepsItsIdAndIsSeenByAtLeastOneFrame()
    local codea = sketch.start([[
        log = {}
        function touched(t)
            table.insert(log, table.concat({ t.id, t.state, t.tapCount, t.prevX, t.delta.x }, " "))
        end
        function draw() seen = CurrentTouch.state end
    ]])
    local touch = sketch.run.api.input.touch
    lu.assertEquals({ codea.CurrentTouch.x, codea.CurrentTouch.state }, { 0, 3 })
    touch(BEGAN, 10, 5)
    touch(MOVING, 14, 5)
    touch(ENDED, 15, 5)
    sketch.frames(1)
    lu.assertEquals(
        { codea.seen, codea.CurrentTouch.state, codea.CurrentTouch.pos.x },
        { 1, 2, 15 }
    )
    touch(MOVING, 16, 5)
    sketch.run.api.input.cancelTouch()
    lu.assertEquals(codea.log, {
        "1 0 1 10.0 0.0",
        "1 1 1 10.0 4.0",
        "1 2 1 14.0 1.0",
        "2 0 2 16.0 0.0",
        "2 1 2 16.0 0.0",
        "2 3 2 16.0 0.0",
    })
end

function TestCodeaInput.testKeysArriveWhileTheKeyboardShows()
    local codea = sketch.start("keys = {} function keyboard(key) table.insert(keys, key) end")
    sketch.run.api.input.type("x")
    codea.showKeyboard()
    for _, key in ipairs({ "a", "é", codea.BACKSPACE, codea.RETURN }) do
        sketch.run.api.input.type(key)
    end
    lu.assertEquals({ codea.keys, codea.keyboardBuffer() }, { { "a", "é", "", "\n" }, "a\n" })
end

function TestCodeaInput.testTheViewTurnsAndResizes()
    local source = [[
        before = WIDTH
        supportedOrientations(PORTRAIT_ANY)
        function sizeChanged(...) told = { ... } end
        background(255, 0, 0)
    ]]
    local codea = sketch.start(source, { size = false })
    lu.assertEquals(
        { codea.before, codea.WIDTH, codea.CurrentOrientation },
        { 1024, 768, codea.PORTRAIT }
    )
    sketch.run.api.screen.isSettled = true
    sketch.run.api.resize(40, 30, 2)
    codea.rect(0, 0, 5, 5)
    lu.assertEquals({ codea.told, codea.HEIGHT }, { { 40, 30 }, 30 })
    lu.assertEquals({ sketch.pixel(9, 9), sketch.pixel(10, 10) }, { 0x808080, 0xff0000 })
end

function TestCodeaInput.testParametersSetGlobalsAndTellTheirCallbacks()
    local codea = sketch.start([[
        told = {}
        parameter.number("Share")
        parameter("Old", 2, 4, 3)
        iparameter("Count", 1, 5, function(value) table.insert(told, value) end)
        parameter.boolean("Flag")
        parameter.color("Shade", 1, 2, 3)
        parameter.watch("Count * 2")
        parameter.watch("no.such")
    ]])
    lu.assertEquals({ codea.Share, codea.Old, codea.Flag, codea.Shade.b }, { 0, 3, false, 3 })
    local rows = sketch.run.api.parameters.rows
    rows()[3].slide(0.7)
    rows()[5].slide(1)
    lu.assertEquals(
        { codea.told, codea.Shade.r, rows()[9].value, rows()[10].value },
        { { 1, 4 }, 255, "8", "?" }
    )
    codea.parameter.clear()
    lu.assertEquals(rows(), {})
end

function TestCodeaInput.testAParameterThatIsDeclaredAgainKeepsItsPlaceAndStaysTheProjects()
    local codea = sketch.start([[
        parameter.number("Size", 1, 3)
        parameter.action("Size", function(label) pressed = label end)
        parameter.integer("Size", 1, 3, 1.6)
    ]])
    local rows = sketch.run.api.parameters.rows()
    rows[2].press()
    lu.assertEquals({ #rows, rows[1].value, rows[1].share, codea.pressed }, { 2, "2", 0.5, "Size" })
    lu.assertEquals(require("engine.base.parameter").controls, {})
end

TestCodeaSound = {}

function TestCodeaSound.setUp()
    bench.setUp()
    sketch.setUp()
end

function TestCodeaSound.tearDown()
    sketch.tearDown()
    bench.tearDown()
end

local function wave(seconds)
    local format = string.pack("<I2I2I4I4I2I2", 1, 1, 8000, 8000, 1, 8)
    local samples = ("\1\255"):rep(4000 * seconds)
    return string.pack(
        "<c4s4",
        "RIFF",
        string.pack("<c8s4c4s4", "WAVEfmt ", format, "data", samples)
    )
end

function TestCodeaSound.testSoundsAndMusicPlayUntilTheyAreStopped()
    sketch.write({ ["Game/hum.wav"] = wave(2), ["Game/bad.mp3"] = "not a sound" })
    local source = [[
        hum = sound(asset.hum, 0.5, 1.5, -1, true)
        hum:fadeTo(1, 2)
        music("Project:hum", true, 0.25)
        made = soundbuffer(("\0\0"):rep(500), FORMAT_MONO16, 1000)
        sound(made)
        sound(asset.bad)
    ]]
    assert(require("engine.audio").open())
    local codea = sketch.start(source, { headless = false })
    local music = codea.music
    sketch.frames(1, 1)
    lu.assertEquals({ codea.hum.playing, codea.hum.volume, codea.made.length }, { true, 0.75, 0.5 })
    lu.assertAlmostEquals({ music.duration, music.currentTime, music.volume }, { 2, 1, 0.25 }, 0.01)
    music.paused, music.currentTime = true, 0.5
    codea.hum:stop()
    sketch.frames(1, 1)
    lu.assertEquals({ codea.hum.playing, music.currentTime, #sketch.notes }, { false, 0.5, 1 })
    lu.assertStrContains(sketch.notes[1], "'bad.mp3' cannot be played")
end

function TestCodeaSound.testWithNoDeviceSoundsLastAsLongInSilence()
    sketch.write({ ["Game/hum.wav"] = wave(2) })
    local codea = sketch.start([[
        hum = sound(asset.hum)
        made = sound(soundbuffer(("\0\0"):rep(1500), FORMAT_MONO16, 1000))
        music(asset.hum)
    ]])
    lu.assertAlmostEquals(codea.music.duration, 2, 0.01)
    local playing = {}
    for step = 1, 3 do
        sketch.frames(1, 0.9)
        playing[step] = { codea.hum.playing, codea.made.playing }
    end
    lu.assertEquals(playing, { { true, true }, { true, false }, { false, false } })
end

function TestCodeaSound.testEffectsRepeatBySeedAndDecode()
    local codea = sketch.start()
    local effects = require("codea.api.effects")
    for kind in pairs(effects.KINDS) do
        lu.assertEquals(effects.ofKind(kind, 7), effects.ofKind(kind, 7))
        lu.assertNotEquals(effects.ofKind(kind, 7), effects.ofKind(kind, 8))
        lu.assertTrue(codea.sound(codea["SOUND_" .. kind:upper()], -1.5).playing)
    end
    local text = codea.sound(codea.ENCODE, { Waveform = 3, StartFrequency = 1, DecayTime = 0.5 })
    local settings = codea.sound(codea.DECODE, text)
    lu.assertEquals(
        { settings.Waveform, settings.StartFrequency, settings.DecayTime },
        { 3, 1, 0.5 }
    )
    local played = { codea.sound(codea.DATA, text), codea.sound(codea.DATA, ("/"):rep(200)) }
    lu.assertTrue(played[1].playing and played[2].playing)
    sketch.frames(1, 9)
    lu.assertFalse(played[1].playing)
end
