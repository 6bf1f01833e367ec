local dungeon = require("dungeon")

-- Where fire would go, for whatever must know before it does.
local lists = dungeon.lists

local fuel = {}

-- Fire that is this many cells of fuel away is too near to walk past.
local TOO_NEAR = 3

---@param elements table[]
---@param tag string
---@return boolean
local function isAnyTagged(elements, tag)
    return lists.find(elements, function(element)
        return lists.indexOf(element.tags, tag)
    end) ~= nil
end

---@param tile Tile
---@return boolean whether fire would catch there
function fuel.isOn(tile)
    return isAnyTagged(tile:elements(), "fuel")
end

---@param tiles Tile[]
---@param joins fun(tile: Tile): any
---@return Tile[] tiles those, and all that are linked to them by tiles that join
function fuel.bodyOf(tiles, joins)
    local body, isMet, isJoined = lists.extend({}, tiles), {}, {}
    for _, tile in ipairs(tiles) do
        isMet[tile] = true
    end
    for _, tile in ipairs(body) do
        for _, near in ipairs((isJoined[tile] or joins(tile)) and tile:spread(1) or {}) do
            if not isMet[near] and joins(near) then
                body[#body + 1], isJoined[near] = near, true
            end
            isMet[near] = true
        end
    end
    return body
end

---@param tile Tile
---@return boolean
local function isKnownFuel(tile)
    return isAnyTagged(tile:shownElements(), "fuel") or tile:isLit() and fuel.isOn(tile)
end

---@param tiles Tile[]
---@return Tile[] tiles all that a fire there would reach, as far as the hero knows
function fuel.reachOf(tiles)
    local kindling = lists.extend({}, tiles)
    for _, tile in ipairs(tiles) do
        for _, near in ipairs(tile:spread(1)) do
            local isNew = isKnownFuel(near) and not lists.indexOf(kindling, near)
            kindling[#kindling + 1] = isNew and near or nil
        end
    end
    return fuel.bodyOf(kindling, isKnownFuel)
end

---@param tile Tile
---@return boolean whether the hero can see a fire that is about to reach it
function fuel.isAboutToCatch(tile)
    if not isKnownFuel(tile) then
        return false
    end
    local isSudden = isAnyTagged(tile:shownElements(), "explosive")
    local body = fuel.bodyOf({ tile }, function(near)
        return isKnownFuel(near) and (isSudden or near:rangeTo(tile) < TOO_NEAR)
    end)
    return lists.find(body, function(link)
        return lists.find(link:spread(1), function(near)
            return near:isLit() and near:amountOf("fire") > 0
        end)
    end) ~= nil
end

return fuel
