local bundle = require("engine.bundle")
local console = require("host.console")
local guard = require("lib.guard")
local lists = require("lib.lists")
local parameters = require("codea.parameter")
local spelling = require("lib.spelling")
local storage = require("engine.storage")

---Loads the game's scripts, and loads them afresh when a file changes. The old modules are only
---set aside until the new ones have proved sound, so a bad edit changes nothing.
---@class Reloader
---@field dataDir? string
---@field faults Fault[] of the content that is running
---@field private modPaths string[]
---@field private loaded integer the fingerprint of what was last tried
---@field private latest integer
---@overload fun(options: Options): Reloader
local Reloader = class()

-- These hold the registered classes, so they go with the game's own modules.
local SHARED_MODULES = { "lib.plain", "lib.Registry" }

function Reloader:init(options)
    self.dataDir, self.modPaths = options.dataDir or storage.userFolder(), options.mods or {}
    self.loaded = self:fingerprint()
    self.latest = self.loaded
    self.faults = require("dungeon.library").load(self.dataDir, self.modPaths)
end

---Loads the content for a command, and reports whatever is wrong with it.
---@param options Options
---@return Reloader
function Reloader.start(options)
    local reloader = Reloader(options)
    for _, fault in ipairs(reloader.faults) do
        if fault.isWarning then
            console.note(tostring(fault))
        else
            console.fault(fault)
        end
    end
    return reloader
end

---@private
---@return integer
function Reloader:fingerprint()
    local paths =
        lists.extend({ bundle.origin("scripts/host"), bundle.origin("assets/ui") }, self.modPaths)
    if self.dataDir then
        lists.extend(paths, { self.dataDir .. "/mods", self.dataDir .. "/mods-off.txt" })
    end
    local sum = 0
    for _, path in ipairs(paths) do
        sum = sum + storage.fingerprint(path)
    end
    return sum
end

---@param isPatient? boolean wait until two looks in a row agree, in case an editor is still saving
---@return boolean
function Reloader:hasChanged(isPatient)
    local previous = self.latest
    self.latest = self:fingerprint()
    return self.latest ~= self.loaded and (self.latest == previous or not isPatient)
end

---@param replacements table<string, any>
---@return table<string, any> removed
local function swapModules(replacements)
    local removed = {}
    for _, name in ipairs(spelling.keysOf(package.loaded)) do
        if name:find("^dungeon%f[.\0]") or lists.indexOf(SHARED_MODULES, name) then
            removed[name], package.loaded[name] = package.loaded[name], nil
        end
    end
    for name, module in pairs(replacements) do
        package.loaded[name] = module
    end
    return removed
end

---@param oldControls Control[]
local function keepParameters(oldControls)
    for _, control in ipairs(parameters.controls) do
        local old = lists.find(oldControls, function(other)
            return other.name == control.name and other.kind == control.kind
        end)
        if old and old.wasMoved then
            control.wasMoved = true
            parameters.set(control, parameters.get(old))
        end
    end
end

---A fault that the running content has too does not hold a reload back.
---@private
---@param faults Fault[]
---@return Fault[]
function Reloader:newAmong(faults)
    return lists.filter(faults, function(fault)
        return not fault.isWarning
            and not lists.find(self.faults, function(known)
                return known.message == fault.message
                    and (known.place or {}).file == (fault.place or {}).file
            end)
    end)
end

---@param adopt fun() moves the game over to the new modules; it may raise a Fault
---@param isLenient? boolean go ahead even if the content has new faults
---@return Fault[]? faults why the old scripts are still running
function Reloader:reload(adopt, isLenient)
    self.loaded = self:fingerprint()
    local oldModules, oldControls, oldFaults = swapModules({}), parameters.controls, self.faults
    parameters.controls = {}

    local succeeded, faults = guard.try(function()
        local all = require("dungeon.library").load(self.dataDir, self.modPaths)
        local new = self:newAmong(all)
        if #new > 0 and not isLenient then
            return new
        end
        self.faults = all
        keepParameters(oldControls)
        adopt()
    end)
    if succeeded and not faults then
        collectgarbage()
        return nil
    end
    swapModules(oldModules)
    parameters.controls, self.faults = oldControls, oldFaults
    return succeeded and faults or { faults }
end

return Reloader
