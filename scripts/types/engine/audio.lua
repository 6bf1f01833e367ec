---@meta engine.audio

---@class Note
---@field pitch number in Hz
---@field length number in seconds
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise"
---@field start? number in seconds
---@field slideTo? number the pitch at its end
---@field volume? number 0 to 1; 0.25 by default

---@class Sound
local Sound = {}

---@param volume? number 0 to 1
---@param pan? number -1 (left) to 1
---@return boolean playing false without a device
function Sound:play(volume, pan) end

local audio = {}

---@return boolean? opened
---@return string? reason
function audio.open() end

---@param notes Note[] 1 to 64, ending within 10 seconds
---@return Sound
function audio.newSound(notes) end

return audio
