-- The dungeon's sprites: each picture among the assets or in a mod is one, named after its file.
local Fault = require("engine.base.Fault")
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local graphics = require("engine.graphics")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")
local svgFlaws = require("engine.mods.svgFlaws")

local art = {
    ---Those that have been loaded, by full name.
    ---@type table<string, Image>
    images = {},
}

local OTHER_PICTURES = { "jpg", "jpeg", "gif", "bmp", "webp", "svgz" }
local NAMED_AFTER_SPRITES = { "element", "lesson", "challenge", "ability", "meter", "animation" }

---Pictures that cannot be sprites. They may be no more than a screenshot or a copy for a web page.
---@type { mod: Mod, name: string, fault: Fault }[]
local misfits = {}

---@param id string a full name
---@return Image? image
---@return Fault? fault
function art.load(id)
    local entry = registry:entry("sprite", id)
    if not entry then
        return nil, Fault(registry:unknown("sprite", id))
    end
    local bytes, reason = bundle.read(entry.value.file)
    if bytes then
        art.images[id], reason = graphics.newImage(bytes)
    end
    return art.images[id], reason and Fault(reason, { file = entry.value.file, line = 1 })
end

---@param path string
---@return string
local function nameOf(path)
    return path:match("([^/]*)%.[^.]*$")
end

---@param mod Mod
---@param path string
---@return boolean whether it takes the place of another's sprite
local function isReplacement(mod, path)
    return mod:relative(path):find("^replace/") ~= nil
end

---@param mod Mod
---@param path string
local function addSprite(mod, path)
    local name, replaces = nameOf(path), isReplacement(mod, path)
    local twin = mod.manifest and not replaces and registry:entry("sprite", mod.prefix .. name)
    if twin then
        local message = ("there is already a sprite named '%s', in %s"):format(
            name,
            twin.value.file
        )
        local fault = Fault(message, { file = path, line = 1 })
        table.insert(misfits, { mod = mod, name = name, fault = fault })
        return
    elseif replaces then
        registry:change("sprite", name, { file = path }, false)
    else
        registry:add("sprite", name, { file = path }, scope.current.place)
    end
    -- A mod's art is read at once, so that a faulty file holds a reload back.
    local entry = mod.manifest and registry:resolve("sprite", name)
    local fault = entry and select(2, art.load(entry.id))
    if fault and not replaces and folders.extension(path) == "png" then
        table.insert(misfits, { mod = mod, name = name, fault = fault })
    elseif fault then
        table.insert(registry.faults, fault)
    end
end

---@return string[] paths
local function shippedArt()
    return lists.extend(folders.filesBelow("assets/dungeon"), folders.filesBelow("assets/ui"))
end

---@param mod Mod
function art.addAll(mod)
    for _, path in ipairs(mod.manifest and mod.files or shippedArt()) do
        local extension = folders.extension(path)
        if extension == "svg" or extension == "png" then
            local origin = { mod = mod, place = { file = path, line = 1 } }
            local added, fault = guard.try(scope.within, origin, addSprite, mod, path)
            registry.faults[#registry.faults + 1] = not added and fault or nil
        end
    end
end

---@param mod Mod
---@param name string
---@return boolean
local function isWanted(mod, name)
    local quoted = "[\"':]" .. name:gsub("%p", "%%%0") .. "[\"']"
    local function mentions(path)
        return not mod:isTest(path) and (bundle.read(path) or ""):find(quoted)
    end
    return (registry:entry("entity", mod.prefix .. name) or lists.find(mod:scripts(), mentions))
        ~= nil
end

---Once all content has loaded: a picture that cannot be a sprite is a fault if the mod names it.
function art.reportMisfits()
    for _, misfit in ipairs(misfits) do
        if isWanted(misfit.mod, misfit.name) then
            table.insert(registry.faults, misfit.fault)
        end
    end
    misfits = {}
end

---A script may put an ending on a name, as in `"door" .. "_h"` or `"flame_" .. frame`.
---@param mod Mod
---@param name string
---@return boolean
local function mayBeShown(mod, name)
    local stem = name:match("^(.+)_[^_]*$")
    local namesake = lists.find(NAMED_AFTER_SPRITES, function(kind)
        return registry:entry(kind, mod.prefix .. name)
    end)
    return namesake ~= nil
        or isWanted(mod, name)
        or stem ~= nil and (isWanted(mod, stem) or isWanted(mod, stem .. "_"))
end

---A picture that lies apart from all the sprites, such as a logo, is not taken for one.
---@param mod Mod
---@return table<string, true> folders those with a sprite that may be shown
local function foldersOfSprites(mod)
    local found = {}
    for _, path in ipairs(mod.files) do
        local folder = path:match("^.*/")
        if not found[folder] and folders.extension(path) == "svg" then
            found[folder] = mayBeShown(mod, nameOf(path)) or nil
        end
    end
    return found
end

---@param mod Mod
---@param path string
---@param isAmongSprites boolean?
---@return string? complaint
local function complaintAboutName(mod, path, isAmongSprites)
    local extension = folders.extension(path)
    if lists.indexOf(OTHER_PICTURES, extension) and isReplacement(mod, path) then
        return "this file is passed over; a sprite is an SVG or a PNG"
    elseif (extension == "svg" or extension == "png") and not isReplacement(mod, path) then
        local looksLikeOne = ("/" .. mod:relative(path)):lower():find("/replace[^/]*/")
        if looksLikeOne and registry:entry("sprite", nameOf(path)) then
            return "this replaces nothing; move it to 'replace', in small letters, beside mod.lua"
        elseif extension == "svg" and isAmongSprites and not mayBeShown(mod, nameOf(path)) then
            return "this sprite is never shown; no content has its name, and no script names it"
        end
    end
end

---@param mod Mod
---@return Fault[] warnings of pictures that will not be shown as their author sees them
function art.proofread(mod)
    local warnings, hasSprites = {}, foldersOfSprites(mod)
    for _, path in ipairs(mod.files) do
        local complaint = complaintAboutName(mod, path, hasSprites[path:match("^.*/")])
        if complaint then
            table.insert(warnings, Fault.warning(complaint, { file = path, line = 1 }))
        end
        local source = folders.extension(path) == "svg" and bundle.read(path) or ""
        for _, flaw in ipairs(svgFlaws(source)) do
            table.insert(warnings, Fault.warning(flaw.message, { file = path, line = flaw.line }))
        end
    end
    return warnings
end

return art
