-- The content that a sweep should come across, each piece by a name such as "monster bat".
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")

local census =
    { SORTS = { "monster", "boss", "item", "vault", "quest", "lesson", "region", "side level" } }

---@param monster table a definition
---@return string
local function nameOfMonster(monster)
    return (lists.indexOf(monster.tags, "boss") and "boss " or "monster ") .. monster.id
end

---@param layout table a definition
---@return string?
local function nameOfRegion(layout)
    return layout.region and "region " .. layout.region
end

---@param place table a definition
---@return string? name if it is a side level
local function nameOfPlace(place)
    return place.side and "side level " .. place.id or nil
end

---@return string[] names
function census.all()
    local names = lists.map(campaign.turningUp("monster"), nameOfMonster)
    for _, kind in ipairs({ "item", "vault", "quest", "lesson" }) do
        for _, definition in ipairs(campaign.turningUp(kind)) do
            table.insert(names, kind .. " " .. definition.id)
        end
    end
    for _, layout in ipairs(campaign.turningUp("layout")) do
        local name = nameOfRegion(layout)
        names[#names + 1] = name and not lists.indexOf(names, name) and name or nil
    end
    for _, place in ipairs(campaign.turningUp("place")) do
        names[#names + 1] = nameOfPlace(place)
    end
    return names
end

---@type table<string, fun(event: Event, run: GameRunner): string|false?> by type of event
local ENCOUNTERS = {
    moved = function(event)
        local room = event.entity.category == "player" and event.to:room()
        return room and room.isVault and "vault " .. room.name
    end,
    spotted = function(event)
        return nameOfMonster(event.entity:definition())
    end,
    decided = function(event)
        local monster = event.monster
        local isFriendInSight = monster:isFriendly() and monster:exists() and monster:isLit()
        return isFriendInSight and nameOfMonster(monster:definition())
    end,
    gained = function(event)
        return "item " .. event.kind
    end,
    questCompleted = function(event)
        return "quest " .. event.quest
    end,
    learned = function(event)
        return "lesson " .. event.lesson
    end,
    entered = function(_, run)
        return nameOfPlace(run.level:place()) or nameOfRegion(run.level:definition())
    end,
}

---@param event Event
---@param run GameRunner
---@return string? name of what it shows that the bot has come across
function census.encounterIn(event, run)
    local encounter = ENCOUNTERS[event.type]
    return encounter and encounter(event, run) or nil
end

return census
