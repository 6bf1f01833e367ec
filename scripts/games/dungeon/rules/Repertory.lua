local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local spelling = require("engine.base.spelling")

---The content that takes part in one campaign. What its mods register turns up by itself, and
---the rules of those mods, and of all that they require, are in force.
---@class Repertory
---@field private drawn table<string, true> by id, the mods whose content turns up
---@field private ruling table<string, true> those whose rules are in force
---@field private own table<string, true> the campaign's mod, and all that it requires
---@field private exceptions table<Entry, boolean> whether each is included, or else excluded
---@field private stock table<string, Entry[]> by kind
---@field private rules table<string, Entry[]> by kind
---@overload fun(campaign: Entry): Repertory
local Repertory = class()

-- In place of a mod's id. Every mod requires the shipped content.
local SHIPPED = ""

---By the id of each mod that is loaded, those that it requires.
---@type table<string, string[]>
Repertory.requirements = {}

---A patch changes no owner.
---@param entry Entry
---@return string mod
local function ownerOf(entry)
    return entry.id:match("^(.*):") or SHIPPED
end

---@param mod string
---@return Entry[] campaigns its own, or else those of the mods that it requires
local function declaredHomesOf(mod)
    local homes = lists.filter(registry:entriesOf("campaign"), function(campaign)
        return ownerOf(campaign) == mod
    end)
    for _, required in ipairs(not homes[1] and Repertory.requirements[mod] or {}) do
        lists.extend(homes, declaredHomesOf(required))
    end
    return homes
end

---@param mod? Mod
---@return Entry[] campaigns those that its content turns up in; failing any other, the first
function Repertory.homesOf(mod)
    local homes = declaredHomesOf(mod and mod.manifest and mod.manifest.id or SHIPPED)
    return homes[1] and homes or { registry:entriesOf("campaign")[1] }
end

---@param set table<string, true>
---@param mod string
---@param admits? fun(required: string): boolean
local function addWithRequirements(set, mod, admits)
    set[mod] = true
    for _, required in ipairs(Repertory.requirements[mod] or {}) do
        if not set[required] and (not admits or admits(required)) then
            addWithRequirements(set, required, admits)
        end
    end
end

---@param mod string
---@return boolean
local function hasNoCampaign(mod)
    return declaredHomesOf(mod)[1] == nil
end

---@param campaign Entry
---@param field "includes"|"excludes"
---@return Entry[] entries without any name that is unknown
local function namedBy(campaign, field)
    local entries, mod = {}, (campaign.origins[field] or campaign).mod
    for kind, names in pairs(campaign.members[field]) do
        for _, name in ipairs(names) do
            entries[#entries + 1] = registry:resolve(kind, name, mod)
        end
    end
    return entries
end

---@private
---@param campaign Entry
function Repertory:drawOn(campaign)
    self.exceptions[campaign] = true
    local isFirst = campaign == registry:entriesOf("campaign")[1]
    for _, mod in ipairs(lists.extend({ SHIPPED }, spelling.keysOf(Repertory.requirements))) do
        local homes = declaredHomesOf(mod)
        if lists.indexOf(homes, campaign) or isFirst and not homes[1] then
            addWithRequirements(self.drawn, mod, hasNoCampaign)
        end
    end
    for _, entry in ipairs(namedBy(campaign, "includes")) do
        if entry.kind == "campaign" and self.exceptions[entry] == nil then
            self:drawOn(entry)
        end
        self.exceptions[entry] = true
    end
    for _, entry in ipairs(namedBy(campaign, "excludes")) do
        self.exceptions[entry] = false
    end
end

function Repertory:init(campaign)
    self.drawn, self.exceptions, self.stock, self.rules = {}, {}, {}, {}
    self.ruling, self.own = { [SHIPPED] = true }, {}
    self:drawOn(campaign)
    for mod in pairs(self.drawn) do
        addWithRequirements(self.ruling, mod)
    end
    addWithRequirements(self.own, ownerOf(campaign))
end

---@private
---@param entry Entry
---@param mods table<string, true>
---@return boolean
function Repertory:admits(entry, mods)
    local exception = self.exceptions[entry]
    return exception or exception == nil and mods[ownerOf(entry)] ~= nil
end

---@private
---@param kind string
---@param mods table<string, true>
---@return Entry[]
function Repertory:list(kind, mods)
    return lists.filter(registry:entriesOf(kind), function(entry)
        return self:admits(entry, mods)
    end)
end

---@param kind string
---@return Entry[] entries those that chance or the player may pick; the same list each time
function Repertory:turningUp(kind)
    self.stock[kind] = self.stock[kind] or self:list(kind, self.drawn)
    return self.stock[kind]
end

---@param kind string
---@return Entry[] entries those that apply unasked, as listeners do; the same list each time
function Repertory:inForce(kind)
    self.rules[kind] = self.rules[kind] or self:list(kind, self.ruling)
    return self.rules[kind]
end

---@param mod Mod
---@return boolean whether it makes the campaign other than its author made it
function Repertory:isAlteredBy(mod)
    local id = mod.manifest.id
    return not self.own[id] and (self.ruling[id] or mod.changesOthers or false)
end

return Repertory
