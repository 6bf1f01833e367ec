local Edition = require("engine.recording.Edition")
local bundle = require("engine.bundle")
local console = require("engine.base.console")
local games = require("engine.mods.games")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local parameters = require("engine.base.parameter")
local spelling = require("engine.base.spelling")
local storage = require("engine.storage")

---Loads the game's scripts, and loads them afresh when a file changes. The old modules are only
---set aside until the new ones have proved sound, so a bad edit changes nothing.
---@class Reloader
---@field game string
---@field rules Game
---@field faults Fault[] of the content that is running
---@field private choice ModChoice
---@field private loaded integer the fingerprint of what was last tried
---@field private latest integer
---@overload fun(game: string, choice: ModChoice): Reloader
local Reloader = class()

-- These hold the registered classes, so they go with the game's own modules.
Reloader.SHARED_MODULES = {
    "engine.state.plain",
    "engine.mods.Library",
    "engine.mods.Registry",
    "engine.mods.classes",
    "engine.mods.facade",
    "engine.mods.fieldTypes",
    "engine.mods.hosting",
    "engine.state.ScriptedDice",
}

function Reloader:init(game, choice)
    self.game = game
    self.choice = {
        dataDir = choice.dataDir or storage.userFolder(),
        mods = choice.mods or {},
        installedIds = choice.installedIds,
        edition = choice.edition,
        campaign = choice.campaign,
        isPicky = choice.isPicky or choice.dev,
    }
    self.loaded = self:fingerprint()
    self.latest = self.loaded
    self.faults = self:load()
end

---@private
---@return Fault[]
function Reloader:load()
    local edition = self.choice.edition
    self.rules = edition and Edition(edition):game(self.game) or games.rules(self.game)
    return self.rules.library:load(self.choice)
end

function Reloader:reportFaults()
    for _, fault in ipairs(self.faults) do
        if fault.isWarning then
            console.note(tostring(fault))
        else
            console.fault(fault)
        end
    end
end

---Reports whatever is wrong with the content, or with what was asked for.
function Reloader:report()
    local library, edition = self.rules.library, self.choice.edition
    self:reportFaults()
    if library.misuse then
        console.misuse(library.misuse)
    elseif edition and console.status() == console.FAULT then
        local advice =
            "This runs on the rules of Undercroft %s, and needs its mods as they were then."
        console.note(advice:format(edition))
    end
    for _, shelved in ipairs(library.shelf.all) do
        local other = not shelved.installedAs and shelved.mod and shelved.mod.manifest.game
        if other and other ~= self.game then
            console.note(
                ("%s: not loaded here, since its `game` is %s"):format(shelved.path, other)
            )
        end
    end
end

---Loads the content for a command, and reports on it.
---@param game string
---@param choice ModChoice
---@return Reloader
function Reloader.start(game, choice)
    local reloader = Reloader(game, choice)
    reloader:report()
    return reloader
end

---@private
---@return integer
function Reloader:fingerprint()
    local dataDir = self.choice.dataDir
    local paths = { bundle.origin("scripts/engine"), bundle.origin("assets/ui") }
    lists.extend(paths, self.choice.mods)
    if dataDir then
        lists.extend(paths, { dataDir .. "/mods", dataDir .. "/mods-off.txt" })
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
        if name:find("^games%.") or lists.indexOf(Reloader.SHARED_MODULES, name) then
            removed[name], package.loaded[name] = package.loaded[name], nil
        end
    end
    for name, module in pairs(replacements) do
        package.loaded[name] = module
    end
    return removed
end

---Drops every game's modules, so that other content can be loaded.
function Reloader.forget()
    swapModules({})
    parameters.controls = {}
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
    local oldRules = self.rules
    parameters.controls = {}

    local succeeded, faults = guard.try(function()
        local all = self:load()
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
    parameters.controls, self.faults, self.rules = oldControls, oldFaults, oldRules
    return succeeded and faults or { faults }
end

return Reloader
