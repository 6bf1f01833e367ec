-- Reads picture files, and makes placeholders for those that are not to be had.
local Files = require("codea.project.Files")
local assets = require("codea.api.assets")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local paint = require("engine.paint")
local run = require("codea.api.run")
local state = require("engine.state")

local pictures = {}

local USUAL_SIDE, LARGEST_PLACEHOLDER = 64, 2048
-- Projects lay this pack's blocks out by their size, which is the same for all.
local PLANET_CUTE = { 101, 171 }

---@type table<string, Surface> by path
local cache = {}

---@param bitmap Bitmap
---@param scale number
---@return Surface
function pictures.surfaceOf(bitmap, scale)
    local width, height = bitmap:size()
    scale = math.min(scale, width, height)
    width, height = width // scale, height // scale
    return { bitmap = bitmap, width = width, height = height, scale = scale }
end

---A crossed box in a colour of its own, which lets what is behind it show.
---@param path string
---@param width? number
---@param height? number
---@return Surface
function pictures.placeholder(path, width, height)
    local title = assets.titleOf(path)
    if not width and title:find("^Planet Cute:") then
        width, height = table.unpack(PLANET_CUTE)
    end
    width = math.max(1, math.min(math.floor(width or USUAL_SIDE), LARGEST_PLACEHOLDER))
    height = math.max(1, math.min(math.floor(height or width), LARGEST_PLACEHOLDER))
    local shade = tonumber(state.checksum(title):sub(1, 6), 16) | 0x404040
    local bitmap, solid = paint.newBitmap(width, height, false), 0xff000000 | shade
    bitmap:rect(0, 0, width, height, 0x70000000 | shade, solid, 2)
    bitmap:line(0, 0, width, height, solid, 1.5, 0)
    bitmap:line(0, height, width, 0, solid, 1.5, 0)
    return pictures.surfaceOf(bitmap, 1)
end

---@param file FileEntry
---@return Surface
local function decode(file)
    local bytes, reason = Files.read(file)
    local bitmap, width, height
    if bytes and folders.extension(file.name) == "pdf" then
        width, height = bytes:match("/MediaBox%s*%[%s*%S+%s+%S+%s+([%d.]+)%s+([%d.]+)")
        reason = "it is a PDF"
    elseif bytes then
        bitmap, reason = paint.decode(bytes)
    end
    if bitmap then
        return pictures.surfaceOf(bitmap, tonumber(file.name:match("@([23])x%.%w+$") or "1") or 1)
    end
    run:warn(("'%s' cannot be shown (%s), so a placeholder is drawn"):format(file.name, reason))
    return pictures.placeholder(file.path, tonumber(width or ""), tonumber(height or ""))
end

---What the project saved comes first, then what an iPad would show.
---@param file FileEntry
---@return number
local function rank(file)
    local isPdf = folders.extension(file.name) == "pdf"
    return file.saved and 0 or isPdf and 3 or file.name:find("@2x%.") and 1 or 2
end

---@param path string
---@return Surface? surface a new one; nil if there is no such file
function pictures.read(path)
    local file = lists.least(assets.find(path, Files.PICTURES), rank)
    return file and decode(file)
end

---@param path string
---@return Surface surface shared, so it must not be changed
function pictures.shown(path)
    if not cache[path] then
        cache[path] = pictures.read(path)
    end
    if not cache[path] then
        assets.warnOfMissing(path, "a placeholder is drawn")
        cache[path] = pictures.placeholder(path)
    end
    return cache[path]
end

---Call it when a file has changed.
function pictures.forget()
    cache = {}
end

return pictures
