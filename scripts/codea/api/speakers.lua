-- The sounds that are playing. Without a device they last as long, in silence.
local check = require("codea.api.check")
local speaker = require("engine.ui.speaker")

---@class Playing
---@field sound? Sound nil if it could not be had
---@field voice? Voice
---@field settings table what the project sets: volume, pitch, pan, looping, paused and muted
---@field position number seconds into the sound
---@field isOver boolean
---@field slides table<string, { goal: number, left: number }> by setting
---@field heard? { pitch: number, loops: boolean, isWhole: boolean } how the voice was started

local speakers = {}

local MOST_PLAYING, PITCH_STEP = 256, 0.02

---@type Playing[]
local all = {}

---@param playing Playing
---@param name string
---@param default number
---@param low number
---@param high number
---@return number
local function setting(playing, name, default, low, high)
    return check.within(tonumber(rawget(playing.settings, name)) or default, low, high)
end

---@param playing Playing
local function silence(playing)
    if playing.voice then
        playing.voice:stop()
    end
    playing.voice, playing.heard = nil, nil
end

---A voice has one pitch, so a new pitch is a new voice from the same place.
---@param playing Playing
local function sound(playing)
    local settings, heard = playing.settings, playing.heard
    local pitch = setting(playing, "pitch", 1, 1 / 16, 16)
    local loops = rawget(settings, "looping") and true or false
    if not heard or math.abs(heard.pitch - pitch) > PITCH_STEP or heard.loops ~= loops then
        silence(playing)
        local isWhole = playing.position == 0
        playing.heard = { pitch = pitch, loops = loops, isWhole = isWhole }
        playing.voice = playing.sound
            and playing.sound:start(pitch, loops and isWhole, playing.position)
    end
    if playing.voice then
        local volume = rawget(settings, "muted") and 0 or setting(playing, "volume", 1, 0, 1)
        local isPaused = rawget(settings, "paused") and true or false
        playing.voice:adjust(volume * speaker.volume, setting(playing, "pan", 0, -1, 1), isPaused)
    end
end

---@param playing Playing
function speakers.stop(playing)
    silence(playing)
    playing.isOver = true
end

---@param playing Playing
---@param seconds number into the sound
function speakers.seek(playing, seconds)
    silence(playing)
    playing.position = check.within(seconds, 0, 1e6)
end

---@param played Sound?
---@param settings table
---@return Playing
function speakers.play(played, settings)
    local playing = { sound = played, settings = settings, position = 0, slides = {} }
    playing.isOver = #all >= MOST_PLAYING
    if not playing.isOver then
        all[#all + 1] = playing
        sound(playing)
    end
    return playing
end

---@param playing Playing
---@param seconds number
local function advance(playing, seconds)
    local settings = playing.settings
    for name, slide in next, playing.slides do
        local from = tonumber(rawget(settings, name)) or slide.goal
        local share = slide.left > seconds and seconds / slide.left or 1
        rawset(settings, name, from + (slide.goal - from) * share)
        slide.left = slide.left - seconds
        playing.slides[name] = share < 1 and slide or nil
    end
    if not rawget(settings, "paused") then
        playing.position = playing.position + seconds * setting(playing, "pitch", 1, 1 / 16, 16)
    end
    local length = playing.sound and playing.sound:seconds() or 0
    local hasEnded = playing.position >= length and not (playing.voice and playing.voice:isLive())
    if not rawget(settings, "looping") then
        playing.isOver = hasEnded
    elseif hasEnded and length > 0 then
        speakers.seek(playing, 0)
    elseif length > 0 and playing.heard and playing.heard.isWhole then
        playing.position = playing.position % length
    end
end

---@param seconds number
function speakers.update(seconds)
    local before = all
    all = {}
    for _, playing in ipairs(before) do
        if not playing.isOver then
            advance(playing, seconds)
        end
        if not playing.isOver then
            sound(playing)
            all[#all + 1] = playing
        end
    end
end

function speakers.stopAll()
    for _, playing in ipairs(all) do
        speakers.stop(playing)
    end
end

return speakers
