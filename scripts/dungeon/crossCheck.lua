-- The checks on loaded content that no single field can make.
local Vault = require("dungeon.layout.Vault")
local EVENTS = require("dungeon.rules.events")
local keys = require("dungeon.view.keys")
local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")
local spelling = require("lib.spelling")
local window = require("engine.window")

local ENTITY_KINDS = { "monster", "item", "thing", "terrain" }

local function checkSprites()
    for _, kind in ipairs(ENTITY_KINDS) do
        for _, entry in ipairs(registry:entriesOf(kind)) do
            if not entry.value.sprite and not registry:entry("sprite", entry.id) then
                local advice = "it has no sprite; add %s.svg, or name one with `sprite`"
                registry:complain(entry, advice:format(entry.id:match("[^:]*$")))
            end
        end
    end
end

local function checkInteractions()
    local selectors = lists.extend({ "any", "creature", "player" }, ENTITY_KINDS)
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

local function checkListenersAndCommands()
    for _, entry in ipairs(registry:entriesOf("listener")) do
        local event = entry.value.event
        if not (lists.indexOf(EVENTS, event) or event:find(":")) then
            registry:complain(entry, spelling.unknown("event", event, EVENTS), event)
        end
    end
    for _, entry in ipairs(registry:entriesOf("command")) do
        if (entry.value.perform == nil) == (entry.value.plan == nil) then
            registry:complain(entry, "it needs either `perform` or `plan`")
        end
        local key = entry.value.key
        if key and not window.keyName(key) then
            registry:complain(entry, ("SDL has no key named '%s'"):format(key), "key")
        elseif key and keys.meaningOf(assert(window.keyName(key))) ~= entry.id then
            registry:complain(entry, ("the key '%s' is taken"):format(key), "key")
        end
    end
end

return function()
    checkSprites()
    checkInteractions()
    checkListenersAndCommands()
    for _, entry in ipairs(registry:entriesOf("vault")) do
        for _, complaint in ipairs(Vault(entry):complaints()) do
            registry:complain(entry, complaint.message, complaint.word)
        end
    end
end
