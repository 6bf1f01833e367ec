---@meta engine.audio

---@class Note
---@field pitch number in Hz
---@field length number in seconds
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise"
---@field start? number in seconds
---@field slideTo? number the pitch at its end
---@field volume? number 0 to 1; 0.25 by default
---@field swell? number the share of its length over which it grows; by default it is struck

---@class Sound
local Sound = {}

---@param volume? number 0 to 1
---@param pan? number -1 (left) to 1
---@return boolean playing false without a device
function Sound:play(volume, pan) end

---One playing of a sound. It stops if it is collected.
---@class Voice
local Voice = {}

---@param pitch number multiplies the speed; 1/16 to 16
---@param loops boolean
---@param from number seconds into the sound
---@return Voice voice paused until it is adjusted
function Sound:start(pitch, loops, from) end

---@return number
function Sound:seconds() end

---@param volume number 0 to 1
---@param pan number -1 (left) to 1
---@param isPaused boolean
function Voice:adjust(volume, pan, isPaused) end

---@return boolean live true until it ends, even while paused; false without a device
function Voice:isLive() end

function Voice:stop() end

local audio = {}

---@return boolean? opened
---@return string? reason
function audio.open() end

---@return boolean
function audio.isOpen() end

---@param notes Note[] 1 to 64, ending within 10 seconds
---@return Sound
function audio.newSound(notes) end

---@param bytes string a WAV, MP3, Ogg or FLAC file
---@return Sound? sound
---@return string? reason
function audio.decode(bytes) end

---@param bytes string likewise; it is not decoded
---@return number? seconds
---@return string? reason
function audio.measure(bytes) end

---@param notes Note[] 1 to 256; one that runs past the end goes on at the start
---@param seconds number 1 to 60
---@return string wav
function audio.compose(notes, seconds) end

---Cuts off whatever music is playing, and repeats this.
---@param bytes string a sound file
---@param seconds number to fade in
---@return boolean? playing true without a device too
---@return string? reason
function audio.playMusic(bytes, seconds) end

---@param seconds number
function audio.fadeOutMusic(seconds) end

---@return boolean
function audio.isMusicPlaying() end

---@param volume number 0 to 1
function audio.setMusicVolume(volume) end

return audio
