-- `undercroft pack`: checks and tests a mod, and writes a zip of it.
local Fault = require("engine.base.Fault")
local ModShelf = require("engine.mods.ModShelf")
local bundle = require("engine.bundle")
local console = require("engine.base.console")
local folders = require("engine.base.folders")
local jobs = require("engine.host.jobs")
local lists = require("engine.base.lists")
local manifests = require("engine.mods.manifests")
local packing = require("engine.packing")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

local LARGEST_ZIP = 32 << 20

---Each runs in a process of its own, since each loads the content.
---@param module string a command's
---@param path string the mod's
---@param options Options
---@return boolean passed
local function passes(module, path, options)
    local status
    jobs.each({ 1, 1 }, 1, function()
        -- Installed mods are left out: a player may not have them.
        local given = { operands = { path }, mods = options.mods, installedIds = {} }
        require(module)(given)
        io.stdout:flush()
        return tostring(console.status())
    end, function(_, answer, reason)
        status = tonumber(answer) or console.fault(tostring(reason))
    end)
    return status == console.FINE
end

---@param mod Mod
---@return boolean
local function hasTests(mod)
    return lists.find(mod.files, function(path)
        local extension = folders.extension(path)
        return extension == "lua" and mod:isTest(path)
            or extension == "recording" and mod:isInFolderOfTests(path)
    end) ~= nil
end

---Zips, such as earlier packings, and editors' backups are left out, as hidden files are.
---@param mod Mod
---@return string zip
local function zipOf(mod)
    local files = {}
    for _, path in ipairs(mod.files) do
        if folders.extension(path) ~= "zip" and not path:find("~$") then
            local bytes, reason = bundle.read(path)
            table.insert(
                files,
                { name = mod:relative(path), bytes = bytes or error(Fault(reason)) }
            )
        end
    end
    local zip, reason = packing.zip(files)
    if zip and #zip > LARGEST_ZIP then
        zip, reason = nil, ("the zip would be over the limit of %d MiB"):format(LARGEST_ZIP >> 20)
    end
    return zip or error(Fault("undercroft: " .. reason))
end

---@param options Options
return function(options)
    local path = options.operands[1]
    if options.operands[2] then
        console.misuse("give one mod, and any that it requires with --mod")
    elseif options.zip and folders.extension(options.zip) ~= "zip" then
        console.misuse("--out must end with .zip")
    end
    local mod, fault = ModShelf.open(path)
    if not mod then
        return console.fault(fault --[[@as Fault]])
    end
    local zip, manifest = zipOf(mod), assert(mod.manifest)
    local isSound = passes("commands.check", path, options)
        and (not hasTests(mod) or passes("commands.test", path, options))
    if not isSound then
        return console.fault("undercroft: nothing was packed")
    end
    local out = options.zip or manifests.zipNameOf(manifest)
    local written, reason = storage.replace(out, zip)
    if not written then
        return console.fault(reason --[[@as string]])
    end
    local words = "Wrote %s (%d KiB). A player drops it on the game's window.\n"
    console.write(words:format(texts.shellWord(out), math.ceil(#zip / 1024)))
end
