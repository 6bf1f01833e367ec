-- Traits bend the rules for the hero: who she is, the run's challenges, her lessons, her gear and
-- her statuses. Each may hear events, adjust values and give her an ability.
local expect = require("engine.base.expect")
local records = require("games.dungeon.rules.records")
local registry = require("games.dungeon.rules.registry")

---One that she keeps for the rest of the run.
---@class Trait
---@field kind "hero"|"challenge"|"lesson"
---@field id string
---@field state table

---What traits offer under one name. A part is absent if none of that sort does.
---@class Offers
---@field kept? table<string, table<string, any>> by full name, then kind
---@field item? table<string, any> by full name
---@field status? table<string, any>

local traits = { KINDS = { "hero", "challenge", "lesson", "item", "status" } }

local NONE = {}

-- By field and then by name; an ability goes by the name "any".
---@type table<string, table<string, Offers>>
local index, indexedRevision = {}, nil

---@param field string
---@param name string
---@param entry Entry
---@param offer any
local function addOffer(field, name, entry, offer)
    if offer == 0 then -- the default of every bonus
        return
    end
    local offers, kind, id = index[field][name] or {}, entry.kind, entry.id
    index[field][name] = offers
    if kind == "item" or kind == "status" then
        offers[kind] = offers[kind] or {}
        offers[kind][id] = offer
    else
        offers.kept = offers.kept or {}
        offers.kept[id] = offers.kept[id] or {}
        offers.kept[id][kind] = offer
    end
end

---@param entry Entry
local function addToIndex(entry)
    for _, field in ipairs({ "on", "adjust", "bonus", "resists" }) do
        for name, offer in next, entry.members[field] or NONE do
            addOffer(field, name, entry, offer)
        end
    end
    for stat, amount in next, entry.members.enchanted or NONE do
        addOffer("bonus", stat, entry, amount)
    end
    if entry.members.ability then
        addOffer("ability", "any", entry, entry.members.ability)
    end
end

---@param field string
---@param name string
---@return Offers
local function offersOf(field, name)
    if indexedRevision ~= registry.revision then
        indexedRevision = registry.revision
        index = { on = {}, adjust = {}, ability = {}, bonus = {}, resists = {} }
        for _, kind in ipairs(traits.KINDS) do
            for _, entry in ipairs(registry:entriesOf(kind)) do
                addToIndex(entry)
            end
        end
    end
    return index[field][name] or NONE
end

---@param found any[]
---@param hook any
---@param state table
---@return any[] found
local function withHook(found, hook, state)
    if found == NONE then
        return { hook, state }
    end
    found[#found + 1], found[#found + 2] = hook, state
    return found
end

---Gear counts while it is worn, and anything with no slot while it is carried.
---@param player Player
---@param offers Offers
---@return any[] found each hook of a trait that she has, followed by that trait's state
local function gather(player, offers)
    local found, ofKept, ofItems, ofStatuses = NONE, offers.kept, offers.item, offers.status
    if ofKept then
        local kept = player.traits
        for place = 1, #kept do
            local trait = kept[place]
            local byKind = ofKept[trait.id]
            if byKind and byKind[trait.kind] then
                found = withHook(found, byKind[trait.kind], trait.state)
            end
        end
    end
    if ofItems then
        local stacks = player.inventory.stacks
        for place = 1, #stacks do
            local stack = stacks[place]
            if
                ofItems[stack.kind] and (stack.worn or not registry:get("item", stack.kind).slot)
            then
                found = withHook(found, ofItems[stack.kind], stack)
            end
        end
    end
    if ofStatuses and player.statuses then
        for id, state in pairs(player.statuses) do
            found = ofStatuses[id] and withHook(found, ofStatuses[id], state) or found
        end
    end
    return found
end

---@param player Player
---@param type string of event
---@return any[] found handlers, each followed by its state
function traits.handlersOf(player, type)
    local offers = offersOf("on", type)
    return offers == NONE and NONE or gather(player, offers)
end

---@param player Player
---@param name string
---@param value any
---@param ... any what the value is about
---@return any value once each of her traits has had its say
function traits.adjust(player, name, value, ...)
    local found = gather(player, offersOf("adjust", name))
    for place = 1, #found, 2 do
        local adjusted = found[place](value, player, found[place + 1], ...)
        if adjusted == nil then
            error(("an `adjust` for '%s' returned nothing"):format(name), 0)
        end
        value = adjusted
    end
    return value
end

---@param player Player
---@param name string
---@param amount integer
---@param ... any
---@return integer amount at least 0
function traits.adjustAmount(player, name, amount, ...)
    local adjusted = traits.adjust(player, name, amount, ...)
    return adjusted == amount and amount
        or math.max(0, expect.whole(adjusted, ("the adjusted '%s'"):format(name)))
end

---@param player Player
---@return string[] ids of her abilities, each once
function traits.abilitiesOf(player)
    local found, ids, isListed = gather(player, offersOf("ability", "any")), {}, {}
    for place = 1, #found, 2 do
        ids[#ids + 1] = not isListed[found[place]] and found[place] or nil
        isListed[found[place]] = true
    end
    return ids
end

---@param player Player
---@param field "bonus"|"resists"
---@param name string
---@return integer total from the traits that she keeps
function traits.sum(player, field, name)
    local total, kept, ofKept = 0, player.traits, offersOf(field, name).kept
    if not ofKept then
        return 0
    end
    for place = 1, #kept do
        local byKind = ofKept[kept[place].id]
        if byKind then
            total = total + (byKind[kept[place].kind] or 0)
        end
    end
    return total
end

---@param stat string
---@return table<string, any> kinds as keys, the items that may give a bonus to it
function traits.itemsGiving(stat)
    return offersOf("bonus", stat).item or NONE
end

---@param kind "hero"|"challenge"|"lesson"
---@param id string
---@return Trait
function traits.make(kind, id)
    return { kind = kind, id = id, state = records.Memory() }
end

---@param player Player
---@param trait Trait
function traits.start(player, trait)
    local start = registry:get(trait.kind, trait.id).start
    if start then
        start(player, trait.state)
    end
end

return traits
