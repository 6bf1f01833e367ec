-- Asset keys, the older "Pack:Name" strings, and text files.
local Files = require("codea.project.Files")
local check = require("codea.api.check")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local run = require("codea.api.run")

local assets = {
    ---@type string? the last of the project's own that it asked for in vain
    lastMissing = nil,
}

local globals, files = run.globals, run.files

local FileKey, FolderKey = {}, {}
check.natives[FileKey], check.natives[FolderKey] = "assetKey", "assetLibrary"

---@type table<table, string>
local paths = setmetatable({}, { __mode = "k" })
local keys = setmetatable({}, { __mode = "v" })

local PLACES = { project = "/Project", documents = "/Documents", dropbox = "/Documents/Dropbox" }
local SUBFOLDERS = {
    ["/Project"] = { builtin = "/Packs", downloaded = "/Packs", documents = "/Documents" },
    ["/Documents"] = { Dropbox = PLACES.dropbox },
}

---@param path string
---@param metatable table
---@return table key the same one for the same path
local function keyFor(path, metatable)
    local key = keys[path]
    if getmetatable(key) ~= metatable then
        key = setmetatable({}, metatable)
        keys[path], paths[key] = key, path
    end
    return key
end

---@param entry FileEntry
---@return table
local function keyOfEntry(entry)
    return keyFor(entry.path, entry.isFolder and FolderKey or FileKey)
end

---@param source any a key, a path or "Pack:Name"
---@param name string the function that was given it
---@return string path
function assets.pathOf(source, name)
    if paths[source] then
        return paths[source]
    elseif type(source) ~= "string" then
        check.refuse(source, 1, name, "asset")
    end
    local pack, rest = source:match("^([^:/]+):(.*)$")
    if pack then
        return (PLACES[pack:lower()] or ("/Packs/" .. pack)) .. "/" .. rest
    end
    return source:find("^/") and source or "/Project/" .. source
end

---@param path string
---@return boolean is whether it is in one of Codea's own packs, or in its author's Dropbox
function assets.isInPack(path)
    return path:find("^/Packs/") ~= nil or path:find("^/Documents/Dropbox/") ~= nil
end

---@param path string
---@return string name as "Pack:Name"
function assets.titleOf(path)
    local pack, name = path:match("([^/]*)/([^/]*)$")
    return (pack .. ":" .. name):gsub("_", " "):sub(1, 200)
end

---@param path string
---@param extensions table<string, boolean>
---@return FileEntry[] files of those kinds; an asset's name does not say which it is
function assets.find(path, extensions)
    local function filesAt(place)
        return lists.filter(files:find(place), function(file)
            return extensions[folders.extension(file.name)]
        end)
    end
    local found = filesAt(path)
    if #found == 0 or extensions[folders.extension(path)] then
        lists.extend(found, filesAt(Files.stem(path)))
    end
    if #found == 0 and path:find("^/Documents/") then -- its author may have copied it in
        return filesAt("/Project/" .. path:match("[^/]*$"))
    end
    return found
end

---@param path string
---@param standIn string
function assets.warnOfMissing(path, standIn)
    local advice = assets.isInPack(path) and "; --assets DIR can supply it" or ""
    run:warn(("'%s' is missing, so %s%s"):format(assets.titleOf(path), standIn, advice))
end

---@param source any
---@param extension string to add if it has none
---@param name string the function that was given it
---@return string path
function assets.savingPath(source, extension, name)
    local path = assets.pathOf(source, name)
    local isOldName = type(source) == "string" and not source:find("^/")
    local hasOwn = folders.extension(path) ~= "" and not isOldName
    return (hasOwn or folders.extension(path) == extension) and path or path .. "." .. extension
end

---@param path string
---@return string
local function typeOfFile(path)
    local extension = folders.extension(path)
    return Files.PICTURES[extension] and "sprites"
        or (extension == "mp3" or extension == "m4a") and "music"
        or Files.SOUNDS[extension] and "sounds"
        or "text"
end

function FileKey:__index(field)
    local path = paths[self]
    local fields = { path = path, name = path:match("[^/]*$"), type = typeOfFile(path) }
    fields.ext = folders.extension(path)
    return fields[field]
end

function FileKey:__tostring()
    return paths[self]
end

function FileKey.__concat(left, right)
    return tostring(left) .. tostring(right)
end

---Projects spell a key out each time that they draw it.
---@param folder table
---@param field string
---@param key table to something that cannot be deleted
---@return table key
local function remembered(folder, field, key)
    rawset(folder, field, key)
    return key
end

function FolderKey:__index(field)
    local path = paths[self]
    if field == "path" or field == "name" then
        return field == "path" and path or path:match("[^/]*$")
    elseif field == "type" then
        return folders.extension(path) == "codea" and "project" or "folder"
    elseif (SUBFOLDERS[path] or {})[field] then
        return remembered(self, field, keyFor(SUBFOLDERS[path][field], FolderKey))
    end
    local folder = files:folder(path)
    if field == "all" then
        return lists.map(folder and files:list(folder).entries or {}, keyOfEntry)
    elseif type(field) ~= "string" then
        return nil
    end
    local entry = folder and files:matches(folder, field)[1]
    if entry and (entry.isFolder or path ~= "/Packs") then
        return entry.saved and keyOfEntry(entry) or remembered(self, field, keyOfEntry(entry))
    elseif path:find("^/Packs") then
        local key = keyFor(path .. "/" .. field, path == "/Packs" and FolderKey or FileKey)
        return remembered(self, field, key)
    elseif assets.isInPack(path .. "/") then
        return keyFor(path .. "/" .. field, FileKey)
    end
    assets.lastMissing = path .. "/" .. field
    return nil
end

FolderKey.__tostring = FileKey.__tostring

function FolderKey.__concat(left, right)
    if not paths[left] then
        return FileKey.__concat(left, right)
    end
    local path = paths[left] .. "/" .. check.text(right, 2, ".."):gsub("^/", "")
    return keyFor(
        path:gsub("/$", ""),
        (path:find("/$") or files:folder(path)) and FolderKey or FileKey
    )
end

globals.asset = keyFor("/Project", FolderKey)
globals.SPRITES, globals.SOUNDS, globals.MUSIC, globals.TEXT = "sprites", "sounds", "music", "text"
globals.SHADERS = "shaders"

function globals.assetList(pack, kind)
    local folder = files:folder(pack and assets.pathOf(pack .. ":", "assetList") or "/Packs")
    local names, isListed = {}, {}
    for _, entry in ipairs(folder and files:list(folder).entries or {}) do
        local name = Files.stem(entry.name)
        local isWanted = entry.isFolder == not pack and (not kind or typeOfFile(entry.name) == kind)
        if isWanted and not isListed[name] then
            names[#names + 1], isListed[name] = name, true
        end
    end
    return names
end

function globals.spriteList(pack)
    return globals.assetList(pack, pack and "sprites")
end

function globals.readText(source)
    local file = source ~= nil
        and lists.find(files:find(assets.pathOf(source, "readText")), function(found)
            return typeOfFile(found.name) == "text"
        end)
    return file and Files.read(file) or nil
end

function globals.saveText(source, contents)
    local bytes = contents ~= nil and check.text(contents, 2, "saveText") or nil
    assert(files:write(assets.savingPath(source, "txt", "saveText"), bytes))
end

return assets
