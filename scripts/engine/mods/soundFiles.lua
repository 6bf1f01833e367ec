-- Says why a file cannot be a sound or music. SDL_mixer plays what it can of one that is cut short,
-- and has one message for every format that it lacks, so those are told from the file's ends.
local audio = require("engine.audio")
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")

local soundFiles = {}

local LONGEST_SOUND_SECONDS = 20
local CUT_SHORT = "it is cut short"
local OGG_PAGE_HEADER, LAST_OGG_PAGE, UNKNOWN_LENGTH = 27, 4, 0x7fffffff

-- By extension, what such a file starts with.
local SIGNATURES = { wav = "^RIFF....WAVE", ogg = "^OggS" }
local OTHER_FORMATS = { ["^ID3"] = "MP3", ["^fLaC"] = "FLAC", ["^FORM"] = "AIFF" }

---@param bytes string
---@return string? complaint
local function flawInWav(bytes)
    local length = string.unpack("<I4", bytes, 5)
    -- A program that writes to a pipe cannot go back to fill the length in.
    local isKnown = length < UNKNOWN_LENGTH - 0x1000
    return isKnown and #bytes < length + 7 and CUT_SHORT or nil
end

---@param bytes string
---@return string? complaint
local function flawInOgg(bytes)
    local page, flags = 1, 0
    while page + OGG_PAGE_HEADER <= #bytes and bytes:sub(page, page + 3) == "OggS" do
        local segments = bytes:byte(page + OGG_PAGE_HEADER - 1)
        local sizes = bytes:sub(page + OGG_PAGE_HEADER, page + OGG_PAGE_HEADER + segments - 1)
        flags, page = bytes:byte(page + 5), page + OGG_PAGE_HEADER + segments
        for _, size in ipairs({ sizes:byte(1, -1) }) do
            page = page + size
        end
    end
    if flags & LAST_OGG_PAGE == 0 or page > #bytes + 1 then
        return page <= #bytes - OGG_PAGE_HEADER and "it is damaged" or CUT_SHORT
    end
    local isVorbis = bytes:sub(1, 2 * OGG_PAGE_HEADER):find("\1vorbis", 1, true)
    return not isVorbis and "it is not encoded as Vorbis; save it as Ogg Vorbis" or nil
end

---@param bytes string
---@param extension string
---@return string complaint
local function misnaming(bytes, extension)
    for other, signature in pairs(SIGNATURES) do
        if bytes:find(signature) then
            return ("it is not what its name says; end the name with .%s"):format(other)
        end
    end
    for signature, format in pairs(OTHER_FORMATS) do
        if bytes:find(signature) then
            return ("it is %s; save it as WAV or Ogg Vorbis"):format(format)
        end
    end
    return bytes == "" and "it is empty" or ("it is no %s file"):format(extension:upper())
end

---@param path string
---@return string? complaint
---@return number? seconds
function soundFiles.flawInMusic(path)
    local extension, bytes, reason = folders.extension(path), bundle.read(path)
    if not SIGNATURES[extension] then
        return "a sound file is WAV or Ogg Vorbis, and its name ends with .wav or .ogg"
    elseif not bytes then
        return tostring(reason):match(".*: (.*)$") or reason
    elseif not bytes:find(SIGNATURES[extension]) then
        return misnaming(bytes, extension)
    end
    local flaw = (extension == "wav" and flawInWav or flawInOgg)(bytes)
    if flaw then
        return flaw
    end
    local seconds, failure = audio.measure(bytes)
    return failure and ("it cannot be played (%s)"):format(failure), seconds
end

---A sound is decoded whole.
---@param path string
---@return string? complaint
function soundFiles.flawInSound(path)
    local flaw, seconds = soundFiles.flawInMusic(path)
    if seconds and seconds > LONGEST_SOUND_SECONDS then
        local words = "it lasts %.0f seconds, and a sound at most %d; register it as music"
        return words:format(seconds, LONGEST_SOUND_SECONDS)
    end
    return flaw
end

return soundFiles
