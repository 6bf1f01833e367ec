-- Loads a game's content with probes in the given mods, or without any in the shipped content.
local Coverage = require("engine.hunting.Coverage")
local FileLocals = require("engine.hunting.FileLocals")
local Mod = require("engine.mods.Mod")
local Reloader = require("engine.host.Reloader")
local bundle = require("engine.bundle")
local compile = require("engine.base.compile")
local scope = require("engine.mods.scope")
local texts = require("engine.base.texts")

---Installed mods are left out, so that a test gives the same result on every machine.
---@param gameName string
---@param mods string[]? their paths
---@param campaign? string
---@return Coverage
---@return Library
return function(gameName, mods, campaign)
    local coverage, runFile = Coverage(), Mod.runFile
    local function runWatched(path, globals)
        local isWatched = (not mods or not path:find("^scripts/")) and not path:find("/mod%.lua$")
        local source = isWatched and texts.fromFile(bundle.read(path) or "", path) or ""
        if not source:find("%S") then
            return runFile(path, globals)
        end
        local chunk = compile(coverage:rewrite(source, path, globals), path, globals)
        return scope.within({ mod = scope.current.mod, place = { file = path, line = 1 } }, chunk)
    end
    Mod.runFile = runWatched
    local choice = { mods = mods, installedIds = {}, campaign = campaign }
    local library = Reloader.start(gameName, choice).rules.library
    Mod.runFile = runFile
    coverage:settle()
    FileLocals.of(library)
    return coverage, library
end
