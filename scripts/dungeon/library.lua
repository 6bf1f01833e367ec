-- The dungeon's content and mods.
local Library = require("lib.Library")
local folders = require("lib.folders")
local guard = require("lib.guard")
local registry = require("dungeon.rules.registry")
local scope = require("lib.scope")
local sprites = require("dungeon.view.sprites")

---A picture is a sprite named after its file. One in `replace/` takes the place of another's.
---@param mod Mod
---@param path string
local function addSprite(mod, path)
    local name = path:match("([^/]*)%.[^.]*$")
    if mod:relative(path):find("^replace/") then
        registry:change("sprite", name, { file = path }, false)
    else
        registry:add("sprite", name, { file = path })
    end
    -- A mod's art is read at once, so that a faulty file holds a reload back.
    local entry = mod.manifest and registry:resolve("sprite", name)
    if entry then
        local _, fault = sprites.load(entry.id)
        registry.faults[#registry.faults + 1] = fault
    end
end

---@param mod Mod
local function addArt(mod)
    for _, path in ipairs(mod.manifest and mod.files or folders.filesBelow("assets")) do
        local extension = folders.extension(path)
        if extension == "svg" or extension == "png" then
            local origin = { mod = mod, place = { file = path, line = 1 } }
            local added, fault = guard.try(scope.within, origin, addSprite, mod, path)
            registry.faults[#registry.faults + 1] = not added and fault or nil
        end
    end
end

return Library({
    game = "dungeon",
    registry = registry,
    publicCopy = require("dungeon.publicCopy"),
    rules = { "scripts/dungeon/rules", "scripts/dungeon/layout" },
    addArt = addArt,
    crossCheck = require("dungeon.crossCheck"),
    sealed = {
        "dungeon.layout.Room",
        "dungeon.layout.RoomMaker",
        "dungeon.rules.CharacterSheet",
        "dungeon.rules.Dungeon",
        "dungeon.rules.GameRunner",
        "dungeon.rules.Inventory",
        "dungeon.rules.Monster",
        "dungeon.rules.Player",
        "dungeon.rules.Reach",
        "dungeon.rules.Thing",
        "dungeon.rules.Tile",
    },
})
