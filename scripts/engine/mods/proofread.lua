-- Finds the files of a mod that load, or are passed over, but cannot be what their author meant.
local Fault = require("engine.base.Fault")
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local manifests = require("engine.mods.manifests")
local texts = require("engine.base.texts")

local READ = { "lua", "svg", "png", "wav", "ogg", "tmj" }
-- What an editor adds to the name that it was given.
local ADDED = { "txt", "text", "rtf", "doc", "docx", "odt", "xml", "html" }
local OTHER_SOUNDS = { "mp3", "flac", "opus", "oga", "m4a", "aif", "aiff", "mid" }

---@param mod Mod
---@param path string
---@return string? complaint
local function complaintAboutName(mod, path)
    local extension, name = folders.extension(path), path:match("[^/]*$")
    local meant = name:match(lists.indexOf(ADDED, extension) and "^(.*)%." or "^(.-)[%s.]*$")
    if meant ~= name and lists.indexOf(READ, folders.extension(meant)) then
        return ("this file is passed over; save it as plain text named '%s'"):format(meant)
    elseif extension == "lua" and mod:isInFolderOfTests(path) and not mod:isTest(path) then
        return "this runs as content, not as a test; name its folder 'tests', or move it out"
    end
end

---@param mod Mod
---@param path string
---@return boolean whether a file that is in use differs from it only in its extension
local function isSourceOfAnother(mod, path)
    local stem = path:match("^(.*%.)") or path
    for named in next, mod.named do
        if named:match("^(.*%.)") == stem then
            return true
        end
    end
    return false
end

---@param mod Mod
---@param path string
---@return string? complaint if it is a sound or a map that no definition names
local function complaintAboutDisuse(mod, path)
    local extension = folders.extension(path)
    local isJson = extension == "json" and (bundle.read(path) or ""):find('"tiledversion"', 1, true)
    if isSourceOfAnother(mod, path) or mod:isInFolderOfTests(path) then
        return nil
    elseif extension == "wav" or extension == "ogg" then
        return "this file is passed over; give it as the `file` of a sound or of music"
    elseif lists.indexOf(OTHER_SOUNDS, extension) then
        return "this file is passed over; a sound file is WAV or Ogg Vorbis"
    elseif extension == "tmj" or isJson then
        return "this file is passed over; give it as the `file` of a layout"
    elseif extension == "tmx" then
        return "this file is passed over; have Tiled save it as a JSON map"
    elseif extension == "tsj" or extension == "tsx" then
        return "this file is passed over; no layout's map uses this tileset"
    end
end

---@param path string
---@return integer? number none for a file that loading refuses anyway
local function firstLineNotInUtf8(path)
    local isText, text = pcall(texts.fromFile, bundle.read(path) or "", path)
    for number, line in ipairs(texts.lines(isText and text or "")) do
        if not utf8.len(line) then
            return number
        end
    end
end

---Call it once all content has loaded.
---@param mod Mod
---@return Fault[] warnings
return function(mod)
    local warnings = lists.extend(manifests.doubtsAbout(mod), lists.map(mod.unread, Fault.warning))
    for _, path in ipairs(mod.files) do
        local complaint = complaintAboutName(mod, path) or complaintAboutDisuse(mod, path)
        if complaint then
            table.insert(warnings, Fault.warning(complaint, { file = path, line = 1 }))
        end
        local line = folders.extension(path) == "lua" and firstLineNotInUtf8(path)
        if line then
            local place = { file = path, line = line }
            table.insert(warnings, Fault.warning("this is not UTF-8; save it as UTF-8", place))
        end
    end
    return warnings
end
