-- Tells content of an event: the listeners, the hero's traits, the AIs of those who took part,
-- and the quests.
local campaign = require("games.dungeon.rules.campaign")
local events = require("games.dungeon.rules.run.events")
local lists = require("engine.base.lists")
local traits = require("games.dungeon.rules.traits")

local NONE, ROLES = {}, events.ROLES

-- By type of event.
local listeners, listed = {}, nil

---@param repertory Repertory
local function listListeners(repertory)
    listeners, listed = {}, repertory
    for _, entry in ipairs(repertory:inForce("listener")) do
        local listener = entry.members
        listeners[listener.event] =
            lists.extend(listeners[listener.event] or {}, { listener.handle })
    end
end

---All who hear it are given the same table, which is made only if someone does.
---@param run GameRunner
---@param event Event
return function(run, event)
    local repertory = campaign.repertory()
    if repertory ~= listed then
        listListeners(repertory)
    end
    local handles = listeners[event.type] or NONE
    local shown = handles ~= NONE and events.shown(event)
    for index = 1, #handles do
        handles[index](shown, run)
    end
    local handlers = traits.handlersOf(run.player, event.type)
    for index = 1, #handlers, 2 do
        shown = shown or events.shown(event)
        handlers[index](run.player, shown, handlers[index + 1])
    end
    for index = 1, #ROLES do
        local actor = event[ROLES[index]]
        if actor and actor.category == "monster" then
            shown = shown or events.shown(event)
            actor:consultAi("notice", shown)
        end
    end
    if run.quests:isAnyUnderWay() then
        run.quests:notice(shown or events.shown(event))
    end
end
