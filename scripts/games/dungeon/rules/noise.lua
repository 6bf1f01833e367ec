-- Who hears a noise. What they make of it is up to content.
local registry = require("games.dungeon.rules.registry")
local travel = require("games.dungeon.rules.travel")

local noise = {}

local FARTHEST = 30

local monsters, counted, keenest = registry:entriesOf("monster"), 0, 0

---@return integer hearing the best that any kind of monster has
local function keenestHearing()
    for index = counted + 1, #monsters do
        keenest = math.max(keenest, monsters[index].members.hearing)
    end
    counted = #monsters
    return keenest
end

---@param tile Tile
---@param loudness integer
---@param source? Entity
function noise.make(tile, loudness, source)
    local level = tile.level
    local reach = loudness > 0 and math.min(FARTHEST, loudness + keenestHearing()) or 0
    local handles, remainders = level.world:noise(tile.x, tile.y, reach, travel.obstacle.creature)
    for index, hearer in ipairs(level:entitiesOf(handles)) do
        local hearing = hearer ~= source and hearer:exists() and hearer:definition().hearing
        local strength = hearing and loudness + hearing - (reach - remainders[index])
        if strength and strength > 0 then
            level.run:emit({
                type = "heard",
                entity = hearer,
                tile = tile,
                strength = strength,
                source = source,
            })
        end
    end
end

return noise
