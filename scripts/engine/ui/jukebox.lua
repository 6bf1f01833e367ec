-- Plays content's music. One piece fades out before the next fades in.
local Fault = require("engine.base.Fault")
local audio = require("engine.audio")
local bundle = require("engine.bundle")
local console = require("engine.base.console")
local frozen = require("engine.base.frozen")

local jukebox = {}

local SECONDS_FADING_IN, SECONDS_FADING_OUT = 1.5, 0.8
local FADING = {}

local volume = 0
---Definitions of music.
---@type table?, table?
local wanted, playing

---@param music table
---@return string bytes of a sound file
local function bytesOf(music)
    if music.file then
        return bundle.read(music.file) or ""
    end
    return audio.compose(frozen.thaw(music.notes), music.seconds)
end

---@param music table
local function start(music)
    audio.setMusicVolume(volume * music.volume)
    local _, reason = audio.playMusic(bytesOf(music), SECONDS_FADING_IN)
    if reason then
        console.fault(
            Fault(("%s: it cannot be played (%s)"):format(music.file or music.id, reason))
        )
    end
end

---Call this a few times a second. A fade needs no frames.
function jukebox.update()
    local due = volume > 0 and wanted or nil
    if due == playing or not audio.isOpen() then
        return
    elseif audio.isMusicPlaying() then
        playing = FADING
        return audio.fadeOutMusic(SECONDS_FADING_OUT)
    end
    playing = due
    if due and due.file ~= false then
        start(due)
    end
end

---@param music table? a definition; nil for silence
function jukebox.want(music)
    wanted = music
end

---@param level number 0 to 1
function jukebox.setVolume(level)
    volume = level
    if playing and playing ~= FADING then
        audio.setMusicVolume(volume * playing.volume)
    end
end

return jukebox
