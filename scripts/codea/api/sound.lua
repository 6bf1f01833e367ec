-- `sound`, `soundbuffer` and `music`.
local Files = require("codea.project.Files")
local assets = require("codea.api.assets")
local audio = require("engine.audio")
local check = require("codea.api.check")
local effects = require("codea.api.effects")
local makeRoom = require("codea.api.makeRoom")
local random = require("engine.random")
local run = require("codea.api.run")
local speakers = require("codea.api.speakers")

local globals = run.globals

local MOST_CACHED, UNSEEDED_VARIETY = 100, 8
local FORMATS = { { 1, 8 }, { 1, 16 }, { 2, 8 }, { 2, 16 } }

for kind in pairs(effects.KINDS) do
    globals["SOUND_" .. kind:upper()] = kind
end
globals.DATA, globals.ENCODE, globals.DECODE = "data", "encode", "decode"
globals.SOUND_SQUAREWAVE, globals.SOUND_SAWTOOTH = 0, 1
globals.SOUND_SINEWAVE, globals.SOUND_NOISE = 2, 3
globals.FORMAT_MONO8, globals.FORMAT_MONO16 = 1, 2
globals.FORMAT_STEREO8, globals.FORMAT_STEREO16 = 3, 4

local dice = random.stream(1, "effects") -- so that sounds leave the project's own numbers alone
local cache, cachedCount = {}, 0

---@param key string
---@param make fun(): Sound?
---@return Sound?
local function cached(key, make)
    if cache[key] == nil then
        if cachedCount == MOST_CACHED then
            cache, cachedCount = {}, 0
        end
        makeRoom()
        cache[key], cachedCount = make() or false, cachedCount + 1
    end
    return cache[key] or nil
end

---@param path string
---@return Sound?
local function readSound(path)
    local file = assets.find(path, Files.SOUNDS)[1]
    if not file then
        return assets.warnOfMissing(path, "it is silent")
    end
    local bytes, reason = Files.read(file)
    local decoded
    if bytes then
        makeRoom()
        decoded, reason = audio.decode(bytes)
    end
    return decoded or run:warn(("'%s' cannot be played (%s)"):format(file.name, reason))
end

local Source, Buffer = {}, {}
check.natives[Source], check.natives[Buffer] = "soundsource", "soundbuffer"

---@type table<table, Playing>
local sources = setmetatable({}, { __mode = "k" })
---@type table<table, Sound>
local buffers = setmetatable({}, { __mode = "k" })

function Source:__index(field)
    if field == "playing" then
        return not sources[self].isOver
    end
    return Source[field]
end

---@param source any
---@param name string
---@return Playing
local function playingOf(source, name)
    return sources[source] or check.refuse(source, 1, name, "soundsource")
end

function Source:stop()
    speakers.stop(playingOf(self, "stop"))
end

function Source:rewind()
    speakers.seek(playingOf(self, "rewind"), 0)
end

function Source:stopActions()
    playingOf(self, "stopActions").slides = {}
end

for verb, name in pairs({ fade = "volume", pitch = "pitch", pan = "pan" }) do
    Source[verb .. "To"] = function(source, goal, seconds)
        goal, seconds = check.four(verb .. "To", 1, goal, seconds or 0, 0, 0)
        playingOf(source, verb .. "To").slides[name] = { goal = goal, left = seconds }
    end
    Source["stop" .. verb:gsub("^.", string.upper)] = function(source)
        playingOf(source, "stop").slides[name] = nil
    end
end

---@param played Sound?
---@return table source
local function play(played, volume, pitch, pan, loops)
    local source = { volume = volume or 1, pitch = pitch or 1, pan = pan or 0 }
    source.looping, source.paused, source.muted = loops or false, false, false
    sources[source] = speakers.play(played, source)
    return setmetatable(source, Source)
end

---@param settings table
---@return Sound?
local function synthesised(settings)
    local key = effects.encode(settings)
    return cached(key, function()
        return audio.newSound(effects.ofSettings(settings))
    end)
end

function globals.sound(source, ...)
    local detail = ...
    if source == nil then
        return play(nil)
    elseif effects.KINDS[source] then
        local seed = detail and check.whole(detail, 2, "sound") or dice:between(1, UNSEEDED_VARIETY)
        local effect = cached(source .. seed, function()
            return audio.newSound(effects.ofKind(source, seed))
        end)
        return play(effect, ({ ... })[2])
    elseif source == "encode" then
        return effects.encode(detail)
    elseif source == "decode" or source == "data" then
        local settings = effects.decode(check.text(detail, 2, "sound"))
        return source == "decode" and settings or play(synthesised(settings))
    elseif check.kind(source) == "soundbuffer" then
        return play(buffers[source], ...)
    elseif type(source) == "table" and not check.kind(source) then
        return play(synthesised(source))
    end
    local path = assets.pathOf(source, "sound")
    return play(
        cached(path, function()
            return readSound(path)
        end),
        ...
    )
end

function globals.soundbuffer(samples, format, rate)
    local layout = FORMATS[format] or check.refuse(format, 2, "soundbuffer", "FORMAT constant")
    local channels, bits = table.unpack(layout)
    rate = math.floor(check.within(check.number(rate, 3, "soundbuffer"), 1000, 192000))
    local frame = channels * bits // 8
    local header = string.pack("<I2I2I4I4I2I2", 1, channels, rate, rate * frame, frame, bits)
    local chunks = string.pack("<c8s4c4s4", "WAVEfmt ", header, "data", samples)
    local buffer = { format = format, freq = rate, channels = channels }
    buffer.length = #samples / frame / rate
    buffers[buffer] = audio.decode(string.pack("<c4s4", "RIFF", chunks))
    return setmetatable(buffer, Buffer)
end

function globals.soundBufferSize()
    return 0, 0
end

local music = { volume = 1, pan = 0, paused = false, muted = false, channels = 2 }
local track = speakers.play(nil, {})
local trackPath

function music.stop()
    speakers.stop(track)
end

globals.music = setmetatable(music, {
    __call = function(_, source, loops, volume, pan)
        speakers.stop(track)
        if source == nil then
            return
        end
        -- A decoded track is large, so only the latest is kept.
        local path = assets.pathOf(source, "music")
        local decoded = path == trackPath and track.sound or readSound(path)
        music.name, music.looping, music.paused = tostring(source), loops or false, false
        music.volume, music.pan = volume or 1, pan or 0
        track, trackPath = speakers.play(decoded, music), path
    end,
    __index = function(_, field)
        local length = track.sound and track.sound:seconds() or 0
        return field == "duration" and length or field == "currentTime" and track.position or nil
    end,
    __newindex = function(_, field, value)
        if field == "currentTime" then
            speakers.seek(track, check.number(value, 1, "currentTime"))
        else
            rawset(music, field, value)
        end
    end,
})
