-- Fills the registry: shipped content first, loaded as any mod is, and then the mods.
local Mod = require("lib.Mod")
local ModShelf = require("lib.ModShelf")
local crossCheck = require("dungeon.crossCheck")
local dice = require("lib.dice")
local folders = require("lib.folders")
local guard = require("lib.guard")
local lists = require("lib.lists")
local parameters = require("codea.parameter")
local publicCopy = require("dungeon.publicCopy")
local random = require("engine.random")
local registry = require("dungeon.rules.registry")
local sandbox = require("lib.sandbox")
local scope = require("lib.scope")
local sprites = require("dungeon.view.sprites")

local library = {
    ---@type Mod[]
    mods = {},
    ---@type Mod
    shipped = nil,
    ---@type ModShelf
    shelf = nil,
}

-- Every class whose instances content gets hold of.
local SEEN_BY_CONTENT = {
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
}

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
---@param art string[]
local function loadMod(mod, art)
    for _, path in ipairs(art) do
        local extension = folders.extension(path)
        if extension == "svg" or extension == "png" then
            local origin = { mod = mod, place = { file = path, line = 1 } }
            local added, fault = guard.try(scope.within, origin, addSprite, mod, path)
            registry.faults[#registry.faults + 1] = not added and fault or nil
        end
    end
    mod:offer("dungeon", publicCopy())
    rawset(mod.globals, "parameter", parameters.libraryFor(mod.globals))
    dice.using(random.stream(0, mod.prefix), function()
        lists.extend(registry.faults, mod:load())
    end)
end

---@param dataDir string? where installed mods are looked for
---@param modPaths string[]?
---@return Fault[]
function library.load(dataDir, modPaths)
    for _, name in ipairs(SEEN_BY_CONTENT) do
        sandbox.seal(require(name))
    end
    library.shipped = Mod("scripts/dungeon/content")
    loadMod(library.shipped, folders.filesBelow("assets"))

    library.shelf = ModShelf(dataDir, modPaths or {})
    local mods, faults = library.shelf:inOrder()
    library.mods = mods
    lists.extend(registry.faults, faults)
    for _, mod in ipairs(mods) do
        loadMod(mod, mod.files)
    end
    registry:link()
    crossCheck()
    return registry.faults
end

---For names that a person types, who may leave out a mod's id.
---@param kind string
---@param name any
---@return Entry?
function library.find(kind, name)
    local entry = registry:entry(kind, name)
    for _, mod in ipairs(library.mods) do
        entry = entry or registry:resolve(kind, name, mod)
    end
    return entry
end

---@return string ids of the loaded mods, with spaces between
function library.modIds()
    return table.concat(
        lists.map(library.mods, function(mod)
            return mod.manifest.id
        end),
        " "
    )
end

return library
