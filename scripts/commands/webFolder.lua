-- The folder that `undercroft pack --web` writes: the web bundle, with an author's mods added.
local Fault = require("engine.base.Fault")
local bundle = require("engine.bundle")
local escapeMarkup = require("engine.base.escapeMarkup")
local json = require("engine.base.json")
local lists = require("engine.base.lists")
local state = require("engine.state")
local storage = require("engine.storage")

local webFolder = {}

local LARGEST_FILE = 32 << 20
local NO_BUNDLE = "undercroft: --web needs the game's web bundle, and there is none. "
    .. "In Undercroft's source, `make web` builds it, "
    .. "and a `make install` or `make package` after that takes it along."

---@class PackedMod
---@field manifest Manifest
---@field zip string

---@generic T
---@param value T?
---@param reason? string
---@return T
local function must(value, reason)
    return value or error(Fault(tostring(reason)))
end

---@return string folder a checkout's, or an installation's
local function findBundle()
    local root = assert(bundle.origin("scripts/engine")) .. "/.."
    return must(
        lists.find({ root .. "/build/web", root .. "/web" }, function(folder)
            return storage.resolve(folder .. "/game.json")
        end),
        NO_BUNDLE
    )
end

---@param path string which need not exist yet
---@param folder string
---@return boolean
local function isInside(path, folder)
    while not storage.resolve(path) do
        path = path:match("^(.+)/") or "."
    end
    local outer = storage.resolve(folder) .. "/"
    return (storage.resolve(path) .. "/"):sub(1, #outer) == outer
end

---Raises a Fault if the folder could not be written, or should not be.
---@param target string
---@param modPath string
function webFolder.check(target, modPath)
    local source = findBundle()
    if isInside(target, modPath) or isInside(target, source) then
        error(Fault(target .. ": choose a folder outside the mod and the web bundle"))
    elseif
        storage.resolve(target .. "/index.html") and not storage.resolve(target .. "/game.json")
    then
        error(Fault(target .. ": it has an index.html of its own; choose another folder"))
    end
end

---@param source string
---@param target string
local function copyAllButGame(source, target)
    must(storage.makeFolder(target))
    for _, name in ipairs(must(storage.list(source))) do
        local from, to = source .. "/" .. name, target .. "/" .. name
        if storage.list(from) then
            copyAllButGame(from, to)
        elseif name ~= "game.json" then
            must(storage.replace(to, must(storage.read(from, LARGEST_FILE))))
        end
    end
end

---For the previews of links, which run no script.
---@param path string of the page
---@param title string
local function retitle(path, title)
    local html = must(storage.read(path, LARGEST_FILE)):gsub("<title>.-</title>", function()
        return ("<title>%s</title>"):format(escapeMarkup(title))
    end)
    must(storage.replace(path, html))
end

---game.json comes last, so a folder that is being served turns to the new version all at once.
---@param target string
---@param mods PackedMod[] the author's own is the last
function webFolder.write(target, mods)
    local source, own = findBundle(), mods[#mods].manifest
    local game = must(json.read(must(storage.read(source .. "/game.json", LARGEST_FILE))))
    copyAllButGame(source, target)
    game.title, game.arguments =
        own.name or own.id, { own.game == "asteroids" and "asteroids" or nil }
    retitle(target .. "/index.html", game.title)
    for _, mod in ipairs(mods) do
        local url = ("%s-%s.zip"):format(mod.manifest.id, state.checksum(mod.zip))
        local path = ("/packed/%s.zip"):format(mod.manifest.id)
        must(storage.replace(target .. "/" .. url, mod.zip))
        table.insert(game.files, { url = url, size = #mod.zip, path = path })
        lists.extend(game.arguments, { "--mod", path })
    end
    must(storage.replace(target .. "/game.json", json.line(game) .. "\n"))
end

return webFolder
