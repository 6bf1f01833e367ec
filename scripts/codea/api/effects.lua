-- Turns Codea's kinds of effect, and its synthesiser's settings, into notes for ours.
local check = require("codea.api.check")
local lists = require("engine.base.lists")
local random = require("engine.random")

local effects = {}

local WAVES = { [0] = "square", "saw", "sine", "noise" }
local BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

-- Each pair is a range. A note ends at its pitch times the bend, and each step is a fourth higher.
local KINDS = {
    jump = {
        waves = { "square" },
        pitch = { 250, 600 },
        length = { 0.15, 0.3 },
        bend = { 1.8, 3 },
    },
    hit = {
        waves = { "noise", "saw" },
        pitch = { 300, 1200 },
        length = { 0.08, 0.2 },
        bend = { 0.2, 0.5 },
    },
    pickup = {
        waves = { "square" },
        pitch = { 700, 1500 },
        length = { 0.2, 0.35 },
        steps = 2,
    },
    powerup = {
        waves = { "square", "saw" },
        pitch = { 200, 500 },
        length = { 0.4, 0.7 },
        bend = { 1.1, 1.4 },
        steps = 4,
    },
    shoot = {
        waves = { "square", "saw" },
        pitch = { 900, 2500 },
        length = { 0.12, 0.3 },
        bend = { 0.1, 0.3 },
    },
    explode = {
        waves = { "noise" },
        pitch = { 200, 1400 },
        length = { 0.4, 0.9 },
        bend = { 0.1, 0.5 },
    },
    blit = {
        waves = { "square", "saw" },
        pitch = { 300, 1200 },
        length = { 0.05, 0.12 },
    },
    random = {
        waves = { "square", "saw", "sine", "noise" },
        pitch = { 80, 2500 },
        length = { 0.1, 1 },
        bend = { 0.2, 4 },
    },
}

effects.KINDS = KINDS

---@param name string one of the kinds
---@param seed integer
---@return Note[]
function effects.ofKind(name, seed)
    local kind, dice = KINDS[name], random.stream(seed & math.maxinteger, name)
    local function roll(range)
        return range[1] + dice:fraction() * (range[2] - range[1])
    end
    local wave, pitch, length = dice:pick(kind.waves), roll(kind.pitch), roll(kind.length)
    local bend, steps, notes = roll(kind.bend or { 1, 1 }), kind.steps or 1, {}
    for step = 1, steps do
        local start = (step - 1) * length / (steps + 2)
        notes[step] = { wave = wave, start = start, pitch = pitch, slideTo = pitch * bend }
        notes[step].length = step == steps and length - start or length / steps
        pitch = pitch * 4 / 3
    end
    return notes
end

---The settings are sfxr's. Its filters, vibrato and phaser are left out.
---@param settings table
---@return Note[]
function effects.ofSettings(settings)
    local function value(name, default, low)
        return check.within(tonumber(settings[name]) or default, low or 0, 1)
    end
    local envelope = value("AttackTime", 0) ^ 2
        + value("SustainTime", 0.3) ^ 2
        + value("DecayTime", 0.4) ^ 2
    local samples = math.max(envelope * 100000, 500)
    local pitch = 3528 * (value("StartFrequency", 0.3) ^ 2 + 0.001)
    local bend = (1 - value("Slide", 0, -1) ^ 3 / 100) ^ -samples
    return {
        {
            wave = WAVES[settings.Waveform] or "square",
            length = samples / 44100,
            pitch = pitch,
            slideTo = check.within(pitch * bend, pitch / 16 + 1, math.min(pitch * 8, 20000)),
            volume = value("Volume", 0.5) / 2,
        },
    }
end

---@param text string
---@return string bytes
local function fromBase64(text)
    local bytes, bits, count = {}, 0, 0
    for digit in text:gmatch("[%w+/]") do
        bits, count = bits << 6 | BASE64:find(digit, 1, true) - 1, count + 6
        if count >= 8 then
            count = count - 8
            bytes[#bytes + 1] = string.char(bits >> count & 255)
        end
    end
    return table.concat(bytes)
end

---@param bytes string a multiple of three
---@return string
local function toBase64(bytes)
    return (
        bytes:gsub("...", function(three)
            local bits = string.unpack(">I3", three)
            return table.concat(lists.map({ 18, 12, 6, 0 }, function(shift)
                local position = (bits >> shift & 63) + 1
                return BASE64:sub(position, position)
            end))
        end)
    )
end

-- Version, wave, volume, pitch, slide, and the three times. The rest is skipped.
local SHORT_FORM, LONG_FORM = "<BBbbxbxxxxxxfffxxxxxxxxxxxx", "<i4i4ffxxxxfc24fff"
local SHORT_VERSION, BYTE_SCALE = 102, 127

---@param text string as `sound(DATA, text)` takes it
---@return table settings
function effects.decode(text)
    local bytes = fromBase64(text)
    local _, wave, volume, pitch, slide, attack, sustain, decay
    if #bytes >= 100 then
        _, wave, volume, pitch, slide, _, attack, sustain, decay = LONG_FORM:unpack(bytes)
    elseif #bytes >= SHORT_FORM:packsize() then
        _, wave, volume, pitch, slide, attack, sustain, decay = SHORT_FORM:unpack(bytes)
        volume, pitch, slide = volume / BYTE_SCALE, pitch / BYTE_SCALE, 2 * slide / BYTE_SCALE - 1
    end
    return {
        Waveform = wave,
        Volume = volume,
        StartFrequency = pitch,
        Slide = slide,
        AttackTime = attack,
        SustainTime = sustain,
        DecayTime = decay,
    }
end

---@param settings table
---@return string text that `decode` reads
function effects.encode(settings)
    local function byte(share)
        return math.floor(check.within(share, 0, 1) * BYTE_SCALE + 0.5)
    end
    return toBase64(
        SHORT_FORM:pack(
            SHORT_VERSION,
            WAVES[settings.Waveform] and settings.Waveform or 0,
            byte(settings.Volume or 0.5),
            byte(settings.StartFrequency or 0.3),
            byte(((settings.Slide or 0) + 1) / 2),
            settings.AttackTime or 0,
            settings.SustainTime or 0.3,
            settings.DecayTime or 0.4
        )
    )
end

return effects
