-- The campaign's graph of places. Where a way leads depends on the seed alone.
local campaign = require("games.dungeon.rules.campaign")
local choose = require("games.dungeon.rules.choose")
local expect = require("engine.base.expect")
local floorplans = require("games.dungeon.rules.layout.floorplans")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")

---Where a way leads. It is plain data.
---@class Destination
---@field place? string only a level that is kept needs none
---@field layout? string
---@field depth? integer
---@field key? string of the level; each has a random stream of its own

local places = {}

local MOST_WAYS, CROSSING_CHANCE = 2, 0.25

---A layout that is in no region keeps its share of the draws, whatever is preferred.
---@param depth integer
---@param stream Random
---@param prefers? fun(layout: table): any
---@return string layout
local function layoutFor(depth, stream, prefers)
    local drawn = choose("layout", depth, stream, floorplans.isUsable)
        or error(("no layout suits depth %d"):format(depth), 0)
    local preferred = prefers
        and drawn.region
        and choose("layout", depth, stream, function(layout)
            return layout.region and prefers(layout) and floorplans.isUsable(layout)
        end)
    return (preferred or drawn).id
end

---The usual way stays in her region while that lasts. Another leads out of it where a new region
---begins, and now and then elsewhere.
---@param depth integer
---@param stream Random
---@param region? string the one that she is in
---@param usualWay? Destination
---@return fun(layout: table): any prefers
local function preferenceFor(depth, stream, region, usualWay)
    if not usualWay then
        return function(layout)
            return layout.region == region
        end
    end
    local usual = registry:get("layout", usualWay.layout)
    local isOpening = lists.find(campaign.turningUp("layout"), function(layout)
        return layout.region ~= usual.region and layout.depths and layout.depths[1] == depth
    end)
    local isStaying = usual.region == region and not (isOpening or stream:chance(CROSSING_CHANCE))
    return function(layout)
        return layout.id ~= usual.id and (layout.region == usual.region) == isStaying
    end
end

---@param from PlaceDefinition?
---@param depth integer
---@param stream Random
---@return table[] places different ones of the main way, and at least one
local function choosePlaces(from, depth, stream)
    local listed = from and from.leadsTo
    if listed then
        return lists.map(listed, function(id)
            return registry:get("place", id)
        end)
    end
    local chosen = {}
    for _ = 1, depth < numbers.lastDepth and MOST_WAYS or 1 do
        chosen[#chosen + 1] = choose("place", depth, stream, function(place)
            return not (place.side or lists.indexOf(chosen, place))
        end)
    end
    return chosen[1] and chosen or { registry:get("place", campaign.get().place) }
end

---@param seed integer
---@param depth integer
---@return PlaceDefinition? place the one above that depth, if she keeps to the usual way
local function usualPlaceAbove(seed, depth)
    local place
    for above = 1, math.min(depth, numbers.lastDepth + 1) - 1 do
        place = choosePlaces(place, above, random.stream(seed, "ways " .. above))[1]
    end
    return place
end

---@param seed integer
---@param depth integer
---@param from? PlaceDefinition by default, the one that the usual way comes from
---@param region? string the one that she is in
---@return Destination[] destinations the usual way first; the others try for another layout
function places.waysTo(seed, depth, from, region)
    local stream, ways = random.stream(seed, "ways " .. depth), {}
    local layouts = random.stream(seed, "layout " .. depth)
    from = from or usualPlaceAbove(seed, depth)
    for index, place in ipairs(choosePlaces(from, depth, stream)) do
        local layout = place.layout
            or layoutFor(depth, layouts, preferenceFor(depth, layouts, region, ways[1]))
        local key = index == 1 and tostring(depth) or ("%d way %d"):format(depth, index)
        ways[index] = { place = place.id, layout = layout, depth = depth, key = key }
    end
    return ways
end

---Fills in what content may leave out.
---@param level Dungeon where the way starts
---@param given any a place's name, or a Destination
---@return Destination
function places.complete(level, given)
    local wanted = type(given) == "table" and given or { place = given }
    local place = registry:demand("place", wanted.place).value
    local depth = expect.whole(wanted.depth or level.depth + (place.side and 0 or 1), "a depth", 1)
    local key =
        tostring(wanted.key or ("%s %s"):format(place.side and level.key or depth, place.id))
    local layout = wanted.layout and registry:demand("layout", wanted.layout).id
        or place.layout
        or layoutFor(depth, random.stream(level.run.seed, "layout " .. key))
    return { place = place.id, layout = layout, depth = depth, key = key }
end

---@param level Dungeon
---@param given any a place's name, or a Destination
---@return string region
---@return string? promise
function places.label(level, given)
    local destination = places.complete(level, given)
    local place = registry:get("place", destination.place)
    local region = place.name or registry:get("layout", destination.layout).name
    return region, place.promise and campaign.words(place.promise)
end

return places
