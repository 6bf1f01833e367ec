-- The checks on loaded content that no single field can make.
local TileArbiter = require("games.dungeon.rules.TileArbiter")
local Vault = require("games.dungeon.rules.layout.Vault")
local art = require("games.dungeon.api.art")
local elements = require("games.dungeon.rules.elements")
local events = require("games.dungeon.rules.run.events")
local floorplans = require("games.dungeon.rules.layout.floorplans")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local spelling = require("engine.base.spelling")
local traits = require("games.dungeon.rules.traits")
local usualKeys = require("games.dungeon.api.usualKeys")
local vaultDoubts = require("games.dungeon.api.vaultDoubts")
local versions = require("engine.base.versions")
local window = require("engine.window")

local ENTITY_KINDS = { "monster", "item", "thing", "terrain" }
local PICTURED_KINDS = { "element", "lesson", "challenge", "ability", "meter", "animation" }

local function checkSprites()
    for _, kind in ipairs(lists.extend(lists.copy(PICTURED_KINDS), ENTITY_KINDS)) do
        for _, entry in ipairs(registry:entriesOf(kind)) do
            if
                not (entry.value.sprite or entry.value.invisible)
                and not registry:entry("sprite", entry.id)
            then
                local advice = "it has no sprite; add %s.svg, or name one with `sprite`"
                registry:complain(entry, advice:format(entry.id:match("[^:]*$")))
            end
        end
    end
end

local function checkInteractions()
    local selectors = lists.extend({ "any", "creature", "player", TileArbiter.WALL }, ENTITY_KINDS)
    for _, kind in ipairs(ENTITY_KINDS) do
        for _, definition in ipairs(registry:all(kind)) do
            table.insert(lists.extend(selectors, definition.tags), definition.id)
        end
    end
    for _, entry in ipairs(registry:entriesOf("interaction")) do
        for _, side in ipairs({ "resident", "mover" }) do
            local name, origin = entry.value[side], entry.origins[side] or entry
            if
                not (lists.indexOf(selectors, name) or registry:resolve("entity", name, origin.mod))
            then
                registry:complain(
                    entry,
                    spelling.unknown("kind or tag", name, selectors),
                    name,
                    origin
                )
            end
        end
    end
end

local function checkElements()
    local surplus = registry:entriesOf("element")[elements.MOST + 1]
    if surplus then
        registry:complain(surplus, ("there is room for only %d elements"):format(elements.MOST))
    end
    for _, entry in ipairs(registry:entriesOf("reaction")) do
        local products = spelling.keysOf(entry.members.makes)
        if #products > elements.MOST_PRODUCTS or entry.members.makes[1] then
            local form = "'makes' gives the amounts of up to %d elements, such as { smoke = 5 }"
            registry:complain(entry, form:format(elements.MOST_PRODUCTS), "makes")
        end
        for _, name in ipairs(products) do
            if not elements.productOf(entry, name) then
                registry:complain(entry, registry:unknown("element", name), name)
            elseif not elements.isAmount(entry.members.makes[name]) then
                local complaint = "the amount of %s must be a whole number from 1 to 255"
                registry:complain(entry, complaint:format(name), name)
            end
        end
    end
end

local function checkResistances()
    local form = "'resists' gives whole percents by type of damage, such as { fire = 50 }"
    for _, kind in ipairs({ "monster", "item", "hero", "lesson", "challenge" }) do
        for _, entry in ipairs(registry:entriesOf(kind)) do
            for type, percent in pairs(entry.members.resists) do
                if math.type(type) or math.type(percent) ~= "integer" then
                    registry:complain(entry, form, "resists")
                end
            end
        end
    end
end

---@param entry Entry
---@param event string
local function checkEvent(entry, event)
    if not (lists.indexOf(events.TYPES, event) or event:find(":")) then
        registry:complain(entry, spelling.unknown("event", event, events.TYPES), event)
    end
end

local function checkTraits()
    for _, kind in ipairs(traits.KINDS) do
        for _, entry in ipairs(registry:entriesOf(kind)) do
            for event in pairs(entry.members.on) do
                checkEvent(entry, event)
            end
        end
    end
end

local function checkListenersAndCommands()
    for _, entry in ipairs(registry:entriesOf("listener")) do
        checkEvent(entry, entry.value.event)
    end
    for _, entry in ipairs(registry:entriesOf("command")) do
        if (entry.value.perform == nil) == (entry.value.plan == nil) then
            registry:complain(entry, "it needs either `perform` or `plan`")
        end
        local key = entry.value.key
        if key and not window.keyName(key) then
            registry:complain(entry, ("SDL has no key named '%s'"):format(key), "key")
        elseif key and usualKeys.meaningOf(assert(window.keyName(key))) ~= entry.id then
            registry:complain(entry, ("the key '%s' is taken"):format(key), "key")
        end
    end
end

---@param entry Entry
---@param field "includes"|"excludes"
local function checkNamesByKind(entry, field)
    local origin = entry.origins[field] or entry
    for kind, names in pairs(entry.members[field]) do
        for _, name in ipairs(names) do
            if not registry:resolve(kind, name, origin.mod) then
                registry:complain(entry, registry:unknown(kind, name), name, origin)
            end
        end
    end
end

local function checkCampaignsAndSettings()
    for _, entry in ipairs(registry:entriesOf("campaign")) do
        checkNamesByKind(entry, "includes")
        checkNamesByKind(entry, "excludes")
    end
    for _, entry in ipairs(registry:entriesOf("setting")) do
        for _, option in ipairs(entry.members.options) do
            if not option:find("^[%l%d_]+$") then
                local complaint = "an option is one word of small letters, digits and _, not '%s'"
                registry:complain(entry, complaint:format(option), "options")
            end
        end
    end
end

local function checkDrawings()
    for _, entry in ipairs(registry:entriesOf("vault")) do
        for _, complaint in ipairs(Vault(entry):complaints()) do
            registry:complain(entry, complaint.message, complaint.word)
        end
    end
    for _, entry in ipairs(registry:entriesOf("layout")) do
        local plan = floorplans.of(entry.value)
        for _, complaint in ipairs(plan and plan.complaints or {}) do
            registry:complain(entry, complaint.message, complaint.word)
        end
    end
end

local function checkMigrations()
    for _, entry in ipairs(registry:entriesOf("migration")) do
        local manifest = entry.mod.manifest
        if manifest and versions.isBefore(manifest.version, entry.value.version) then
            local complaint = "it is for version %s, but the mod is only at %s"
            registry:complain(
                entry,
                complaint:format(entry.value.version, manifest.version),
                "version"
            )
        end
    end
end

---@param pickedOver Mod[] those in which to warn of what loads but cannot have been meant
return function(pickedOver)
    art.reportMisfits()
    checkCampaignsAndSettings()
    checkMigrations()
    checkSprites()
    checkInteractions()
    checkElements()
    checkResistances()
    checkTraits()
    checkListenersAndCommands()
    checkDrawings()
    for _, mod in ipairs(pickedOver) do
        lists.extend(registry.faults, art.proofread(mod))
        lists.extend(registry.faults, vaultDoubts(mod))
    end
end
