-- What has happened, as the rules tell it and as content hears it.
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")

---@class Event
---@field type string
---@field given? table what content emitted, if the event began there
---@field [string] any

local events = {}

---The fields that name who took part.
events.ROLES = { "entity", "attacker", "defender", "resident" }

---Those that the rules emit. A mod's own have a colon in their names.
events.TYPES = {
    "arrived",
    "attacked",
    "bumped",
    "burst",
    "chose",
    "decided",
    "defeated",
    "died",
    "entered",
    "finished",
    "gained",
    "healed",
    "heard",
    "hurt",
    "interrupted",
    "invoked",
    "learned",
    "message",
    "moved",
    "offered",
    "questCompleted",
    "questStarted",
    "refused",
    "shot",
    "shoved",
    "sound",
    "spotted",
    "threatened",
    "turnEnded",
    "woke",
}

local IS_OURS = {}
for _, name in ipairs(events.TYPES) do
    IS_OURS[name] = true
end

---@param event Event
---@return table shown the event with faces in place of objects
function events.shown(event)
    if event.given then
        return event.given
    end
    local shown = { type = event.type, entity = nil, from = nil, to = nil } -- so it seldom grows
    for name, value in next, event do
        if name ~= "type" then
            shown[name] = facade.shown[value]
        end
    end
    if event.tiles then
        shown.tiles = facade.showEach(event.tiles)
    end
    return shown
end

---@param value any
---@return any taken nil for a table of content's own
local function taken(value)
    if type(value) == "table" then
        return facade.subjectOf(value)
    end
    return value
end

---Of an event of content's own, the rules and the view know only its type and who took part.
---@param given any
---@return Event
function events.fromContent(given)
    assert(type(given) == "table" and given.type, "an event must be a table with a type")
    local event = {}
    if IS_OURS[given.type] then
        for name, value in pairs(given) do
            event[name] = taken(value)
        end
        event.tiles = given.tiles and lists.map(given.tiles, taken)
    end
    for _, role in ipairs(events.ROLES) do
        event[role] = facade.subjectOf(given[role])
    end
    event.type, event.given = given.type, given
    return event
end

return events
