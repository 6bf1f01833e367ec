local Fingerprint = require("engine.mods.Fingerprint")
local Mod = require("engine.mods.Mod")
local ModShelf = require("engine.mods.ModShelf")
local dice = require("engine.state.dice")
local hosting = require("engine.mods.hosting")
local lists = require("engine.base.lists")
local parameters = require("engine.base.parameter")
local proofread = require("engine.mods.proofread")
local random = require("engine.random")
local registrar = require("engine.mods.registrar")
local scope = require("engine.mods.scope")

---A file of shipped content that any mod may require, as "GAME.NAME".
---@class SharedModule
---@field takesNames? boolean whether a bare name in it means its caller's own content first

---@class LibraryPlan
---@field game string its name, which is also that of its public module
---@field registry Registry
---@field publicCopy fun(mod: Mod): table the public module, for one sandbox
---@field shared? table<string, SharedModule> the files in content/shared, by name
---@field words? fun(template: string, owner: Entry): string
---@field addArt? fun(mod: Mod) before the mod's scripts run
---@field crossCheck? fun(pickedOver: Mod[]) once everything has loaded
---@field settle? fun(library: Library): string? last of all; gives any complaint about the choice
---@field poolOf? fun(kind: string): Entry[] those of a kind that suit a run, if not all do

---Which mods to load.
---@class ModChoice
---@field dataDir? string where installed mods are looked for
---@field mods? string[] paths
---@field installedIds? string[] load these of the installed mods, in place of those that are on
---@field edition? string the earlier release whose rules to load them into
---@field campaign? string the one that is meant where a run names none
---@field isPicky? boolean also warn of what loads but cannot be what its author meant
---@field dev? boolean implies `isPicky`

---Fills a game's registry: shipped content first, loaded as any mod is, and then the mods.
---@class Library
---@field mods Mod[]
---@field shipped Mod
---@field registry Registry
---@field choice ModChoice
---@field shelf ModShelf
---@field misuse? string why what was chosen cannot be had
---@field private plan LibraryPlan
---@field private contentPrint Fingerprint
---@overload fun(plan: LibraryPlan): Library
local Library = class()

function Library:init(plan)
    self.plan, self.registry, self.mods = plan, plan.registry, {}
end

---Whoever calls its functions, the fields that they set are shipped content's.
---@private
---@param name string
---@param sharing SharedModule
---@return table copy for one sandbox
function Library:sharedCopy(name, sharing)
    local shipped, functions = self.shipped, {}
    local scopes = setmetatable({}, { __mode = "k" })
    local function scopeFor(caller)
        local mod = sharing.takesNames and caller.mod or shipped
        scopes[caller] = { mod = mod, author = shipped, place = caller.place }
        return scopes[caller]
    end
    for key, action in pairs(shipped:require("shared." .. name)) do
        local function call(...)
            local caller = scope.current
            scope.current = scopes[caller] or scopeFor(caller)
            return scope.leave(caller, action(...))
        end
        functions[key] = hosting.shapedLike(action, call)
    end
    return registrar.closedCopy("member of " .. name, functions)
end

---@private
---@param mod Mod
function Library:loadMod(mod)
    local plan = self.plan
    if plan.addArt then
        plan.addArt(mod)
    end
    mod:offer(plan.game, function()
        return plan.publicCopy(mod)
    end)
    for name, sharing in pairs(plan.shared or {}) do
        mod:offer(plan.game .. "." .. name, function()
            return self:sharedCopy(name, sharing)
        end)
    end
    rawset(mod.globals, "parameter", parameters.libraryFor(mod.globals))
    dice.using(random.stream(0, mod.prefix), function()
        lists.extend(plan.registry.faults, mod:load())
    end)
end

---@param choice ModChoice
---@return Fault[]
function Library:load(choice)
    local plan = self.plan
    self.choice = choice
    self.shipped = Mod(("scripts/games/%s/content"):format(plan.game))
    self:loadMod(self.shipped)

    self.shelf = ModShelf(choice)
    local mods, faults = self.shelf:inOrder(plan.game)
    self.mods = mods
    lists.extend(plan.registry.faults, faults)
    for _, mod in ipairs(mods) do
        self:loadMod(mod)
    end
    plan.registry:link()
    if plan.crossCheck then
        plan.crossCheck(choice.isPicky and mods or {})
    end
    for _, mod in ipairs(choice.isPicky and mods or {}) do
        lists.extend(plan.registry.faults, proofread(mod))
    end
    self.misuse = plan.settle and plan.settle(self)
    self.contentPrint = Fingerprint(plan, lists.extend({ self.shipped }, mods))
    return plan.registry.faults
end

---For names that a person types, who may leave out a mod's id. As in a mod's own code, its names
---come before the shipped ones, so content that is shipped later cannot take one over.
---@param kind string
---@param name any
---@return Entry?
function Library:find(kind, name)
    local registry = self.plan.registry
    for _, mod in ipairs(self.mods) do
        local entry = type(name) == "string" and registry:entry(kind, mod.prefix .. name)
        if entry then
            return entry
        end
    end
    return registry:entry(kind, name)
end

---@param kind string
---@return Entry[] entries those that a made-up situation may hold
function Library:poolOf(kind)
    return self.plan.poolOf and self.plan.poolOf(kind) or self.registry:entriesOf(kind)
end

---@param text string such as a description
---@param owner Entry whose text it is
---@return string words as the player reads them
function Library:words(text, owner)
    return self.plan.words and self.plan.words(text, owner) or text
end

---@return string ids of the loaded mods, with spaces between
function Library:modIds()
    local ids = lists.map(self.mods, function(mod)
        return mod.manifest.id
    end)
    return table.concat(ids, " ")
end

---@return string fingerprint of all that can change how a turn goes
function Library:fingerprint()
    return self.contentPrint:digits()
end

return Library
