-- `undercroft pack`: checks and tests a mod, and writes a zip of it or a folder for the web.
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
local webFolder = require("commands.webFolder")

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
            bytes = bytes or error(Fault(tostring(reason)))
            table.insert(files, { name = mod:relative(path), bytes = bytes })
        end
    end
    local zip, reason = packing.zip(files)
    if zip and #zip > LARGEST_ZIP then
        zip, reason = nil, ("the zip would be over the limit of %d MiB"):format(LARGEST_ZIP >> 20)
    end
    return zip or error(Fault("undercroft: " .. reason))
end

---@param path string
---@return Mod
local function open(path)
    local mod, fault = ModShelf.open(path)
    return mod or error(fault)
end

---@param mod Mod
---@return PackedMod
local function packed(mod)
    return { manifest = assert(mod.manifest), zip = zipOf(mod) }
end

---@param own PackedMod
---@param out? string
local function writeZip(own, out)
    out = out or manifests.zipNameOf(own.manifest)
    local written, reason = storage.replace(out, own.zip)
    if not written then
        return console.fault(reason --[[@as string]])
    end
    local words = "Wrote %s (%d KiB). A player drops it on the game's window.\n"
    console.write(words:format(texts.shellWord(out), math.ceil(#own.zip / 1024)))
end

---@param own PackedMod
---@param options Options
local function writeWebFolder(own, options)
    local mods = lists.map(lists.map(options.mods or {}, open), packed)
    table.insert(mods, own)
    webFolder.write(options.web, mods)
    local words = "Wrote %s. Put all that it holds on any web server.\n"
    console.write(words:format(texts.shellWord(options.web)))
end

---@param options Options
return function(options)
    local path = options.operands[1]
    if options.operands[2] then
        console.misuse("give one mod, and any that it requires with --mod")
    elseif options.zip and folders.extension(options.zip) ~= "zip" then
        console.misuse("--out must end with .zip")
    end
    local mod = open(path)
    local own = packed(mod)
    if options.web then
        webFolder.check(options.web, path)
    end
    local isSound = passes("commands.check", path, options)
        and (not hasTests(mod) or passes("commands.test", path, options))
    if not isSound then
        return console.fault("undercroft: nothing was packed")
    end
    if options.web then
        writeWebFolder(own, options)
    end
    if options.zip or not options.web then
        writeZip(own, options.zip)
    end
end
