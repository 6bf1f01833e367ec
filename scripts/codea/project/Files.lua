local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local storage = require("engine.storage")

---@class FileEntry
---@field name string
---@field path string as the project sees it
---@field isFolder boolean
---@field shipped string[] where it is in the bundle; a folder may be in several places
---@field saved? string where it is, or may be, in the data folder

---@class Listing
---@field entries FileEntry[]
---@field byName table<string, FileEntry> in lower case
---@field byKey table<string, FileEntry[]>

---All the files that a project can see: /Project, /Documents and /Packs. What it saves goes to
---the data folder, and hides any file of the same name that came with it.
---@class Files
---@field private dataFolder DataFolder
---@field private projects Project[]
---@field private isOneFile boolean
---@field private tops table<string, FileEntry>
---@field private listings table<string, Listing> by path
---@field private sizes table<string, integer> of what this run has saved
---@field private total integer
---@field private warn fun(message: string)
---@overload fun(projects: Project[], data: DataFolder, warn: function, assets?: string): Files
local Files = class()

Files.PICTURES = { png = true, jpg = true, jpeg = true, pdf = true }
Files.SOUNDS = { wav = true, mp3 = true, ogg = true, flac = true, caf = true, m4a = true }
Files.SOUNDS.aif, Files.SOUNDS.aiff = true, true
Files.LARGEST_SAVED = 16 << 20

local MOST_ENTRIES = 100000
local MOST_SAVED, LEAST_CHARGE, DEEPEST = 256 << 20, 128 << 10, 8

---@param name string a file's
---@return string stem without its extension or @2x
function Files.stem(name)
    return (name:gsub("(.)%.%a%w*$", "%1"):gsub("@%dx$", ""))
end

---@param name string
---@return string key the same for "Planet Cute" and "Planet_Cute"
local function keyOf(name)
    return (name:lower():gsub("[^%w\128-\255]", "_"):gsub("^_+", ""))
end

---@param name string
---@param shipped string[]
---@param saved? string
---@return FileEntry
local function topFolder(name, shipped, saved)
    return { name = name, path = "/" .. name, isFolder = true, shipped = shipped, saved = saved }
end

---@param projects Project[] the running one, then its dependencies
function Files:init(projects, dataFolder, warn, assets)
    local roots = lists.map(projects, function(project)
        return project.root
    end)
    self.dataFolder, self.warn, self.isOneFile = dataFolder, warn, projects[1].isOneFile
    self.tops = {
        project = topFolder("Project", roots, dataFolder.own .. "/files"),
        documents = topFolder("Documents", {}, dataFolder.shared .. "/documents"),
        packs = topFolder("Packs", lists.extend({ assets }, roots)),
    }
    self.projects, self.listings, self.sizes, self.total = projects, {}, {}, 0
    self.tops.documents.shipped = (self:folder("/Packs/Documents") or {}).shipped or {}
end

---A single file's folder is not its own, so it sees only the pictures and sounds there.
---@private
---@param path string in the bundle
---@return boolean
function Files:isHidden(path)
    local extension, root = folders.extension(path), self.projects[1].root
    return self.isOneFile
        and path:sub(1, #root + 1) == root .. "/"
        and not (Files.PICTURES[extension] or Files.SOUNDS[extension])
        and not (extension == "assets" or extension:find("pack$"))
end

---@param folder FileEntry
---@return Listing
function Files:list(folder)
    if self.listings[folder.path] then
        return self.listings[folder.path]
    end
    local listing = { entries = {}, byName = {}, byKey = {} }
    local function add(name, isFolder)
        local entry = listing.byName[name:lower()]
        if not entry then
            entry = { name = name, path = folder.path .. "/" .. name, isFolder = isFolder }
            entry.shipped, listing.byName[name:lower()] = {}, entry
            table.insert(listing.entries, entry)
            for _, key in ipairs({ keyOf(Files.stem(name)), keyOf(name) }) do
                listing.byKey[key] = lists.extend(listing.byKey[key] or {}, { entry })
            end
        end
        return entry
    end
    local savedNames = folder.saved and storage.list(folder.saved) or {}
    table.sort(savedNames)
    for _, name in ipairs(savedNames) do
        local path = folder.saved .. "/" .. name
        add(name, storage.list(path) ~= nil).saved = path
    end
    for _, place in ipairs(folder.shipped) do
        for _, name in ipairs(folders.names(place, MOST_ENTRIES)) do
            local path = place .. "/" .. name
            if not self:isHidden(path) then
                local kind, whyUnread = bundle.kind(path)
                if kind then
                    table.insert(add(name, kind == "folder").shipped, path)
                elseif whyUnread then
                    self.warn(whyUnread)
                end
            end
        end
    end
    -- On a device, Dropbox and every project are both packs and folders among the documents.
    local isDocuments = folder == self.tops.documents
    for _, project in ipairs((isDocuments or folder == self.tops.packs) and self.projects or {}) do
        table.insert(add(project.name .. ".codea", true).shipped, project.root)
    end
    local dropbox = isDocuments and self:folder("/Packs/Dropbox")
    if dropbox then
        lists.extend(add("Dropbox", true).shipped, dropbox.shipped)
    end
    self.listings[folder.path] = listing
    return listing
end

---@param folder FileEntry
---@param name string with or without its extension, or as an asset's key spells it
---@return FileEntry[] matches the exact one first
function Files:matches(folder, name)
    local listing = self:list(folder)
    return lists.extend({ listing.byName[name:lower()] }, listing.byKey[keyOf(name)] or {})
end

---@param path string
---@return string[]? names nil if it leads anywhere but down
local function namesOf(path)
    local names = {}
    for name in path:gmatch("[^/]+") do
        if name:find("^%.") or name:find("[%c\\]") or #names == DEEPEST then
            return nil
        end
        names[#names + 1] = name
    end
    return names
end

---@param path string
---@return FileEntry?
function Files:folder(path)
    local names = namesOf(path) or {}
    ---@type FileEntry?
    local folder = self.tops[(names[1] or ""):lower()]
    for index = 2, #names do
        folder = folder
            and lists.find(self:matches(folder, names[index]), function(entry)
                return entry.isFolder
            end)
    end
    return folder
end

---@param path string its extension may be left off
---@return FileEntry[] files
function Files:find(path)
    local parent, name = path:match("^(.*)/([^/]+)$")
    local folder = parent and self:folder(parent)
    return lists.filter(folder and self:matches(folder, name) or {}, function(entry)
        return not entry.isFolder
    end)
end

---@param file FileEntry
---@return string? bytes
---@return string? reason
function Files.read(file)
    if file.saved then
        return storage.read(file.saved, Files.LARGEST_SAVED)
    end
    return bundle.read(file.shipped[1])
end

---@param path string
---@return string? realPath nil if nothing may be saved there
function Files:savingPlace(path)
    local names = namesOf(path) or {}
    local top = self.tops[(names[1] or ""):lower()]
    return top and top.saved and names[2] and top.saved .. "/" .. table.concat(names, "/", 2) or nil
end

---@param path string
---@param bytes string? nil deletes what was saved
---@return boolean? written
---@return string? reason
function Files:write(path, bytes)
    local place = self:savingPlace(path)
    local size = bytes and math.max(#bytes, LEAST_CHARGE) or 0
    local total = self.total - (self.sizes[path] or 0) + size
    if not place then
        return nil, path .. ": a project may save only among its own files and the documents"
    elseif size > Files.LARGEST_SAVED or total > MOST_SAVED then
        return nil, path .. ": a file may hold 16 MiB, and a run may save 2,048 files or 256 MiB"
    end
    self.listings, self.sizes[path], self.total = {}, size, total
    if bytes then
        return self.dataFolder:write(place, bytes)
    end
    os.remove(place)
    return true
end

return Files
