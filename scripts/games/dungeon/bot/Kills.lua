local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

---@alias KillMeans "blow"|"thrown"|"shove"|"element"|"monster"|"other"

---Counts the deaths of foes in one run, by what dealt the last damage.
---@class Kills
---@field private counts table<KillMeans, integer>
---@field private gassed table<Entity, true> those that poison has hurt in a harmful element
---@overload fun(counts: table<KillMeans, integer>): Kills
local Kills = class()

Kills.MEANS = { "blow", "thrown", "shove", "element", "monster", "other" }

local BY_TYPE = {
    shove = "shove",
    fall = "shove",
    fire = "element",
    steam = "element",
    blast = "element",
    thunder = "element",
}

---@return table<KillMeans, integer>
function Kills.none()
    local counts = {}
    for _, means in ipairs(Kills.MEANS) do
        counts[means] = 0
    end
    return counts
end

function Kills:init(counts)
    self.counts, self.gassed = counts, {}
end

---@param cause string
---@return boolean whether it names something that is thrown, such as a bomb
local function isMissile(cause)
    return lists.find(registry:all("item"), function(item)
        return item.throw and cause == "the " .. item.name
    end) ~= nil
end

---@private
---@param death Event
---@param wasShoved boolean since it last acted
---@return KillMeans
function Kills:meansOf(death, wasShoved)
    local type, source = death.damageType, death.source
    if type == "blast" and isMissile(death.cause) then
        return "thrown"
    elseif BY_TYPE[type] then
        return BY_TYPE[type]
    elseif type == "spikes" then
        return wasShoved and "shove" or "other"
    elseif type == "poison" then
        return self.gassed[death.entity] and "element" or "other"
    elseif source and source.category == "player" then
        return (type == "blow" or type == "thrown") and type or "other"
    end
    return source and source.category == "monster" and source ~= death.entity and "monster"
        or "other"
end

---@param tile Tile
---@return boolean
local function holdsHarmfulElement(tile)
    return lists.find(tile:elements(), function(element)
        return element.hazard
    end) ~= nil
end

---@param events Event[] those of one command
function Kills:count(events)
    local shoved = {}
    for _, event in ipairs(events) do
        if event.type == "shoved" then
            shoved[event.entity] = true
        elseif event.type == "decided" then
            shoved[event.monster] = nil
        elseif event.type == "hurt" and event.damageType == "poison" then
            local isGassed = self.gassed[event.entity] or holdsHarmfulElement(event.tile)
            self.gassed[event.entity] = isGassed or nil
        elseif event.type == "died" and not event.entity:isFriendly() then
            local means = self:meansOf(event, shoved[event.entity] == true)
            self.counts[means] = self.counts[means] + 1
        end
    end
end

return Kills
