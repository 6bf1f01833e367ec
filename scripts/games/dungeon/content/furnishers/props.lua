local dungeon = require("dungeon")
local lairs = require("furnishers.lairs")
local regions = require("furnishers.regions")
local setPieces = require("furnishers.setPieces")

-- Wherever there will be a fight, there is something to fight with.
local lists = dungeon.lists

local props = {}

local NEAR = 4
local TRAPS = { "pit", "spikes", "furnace", "steam_grate" }

---@param entity Entity
---@return boolean
local function isProp(entity)
    return entity:definition().rolls
        or lists.find(TRAPS, function(trap)
                return entity:is(trap)
            end)
            ~= nil
end

---@param lair Tile
---@return boolean
local function isServed(lair)
    return lists.find(lair:spread(NEAR), function(tile)
        local isUseful = tile:elements()[1] or lists.find(tile:contents(), isProp)
        return isUseful and tile:room() == lair:room()
    end) ~= nil
end

---@param lair Tile
---@param random Random
---@param names string[] of set pieces, in the order that they are tried
---@param wanted integer how many different ones
function props.layOut(lair, random, names, wanted)
    local isTried = {}
    for _, name in ipairs(names) do
        if wanted > 0 and not isTried[name] and setPieces.byName[name](lair, random) then
            wanted = wanted - 1
        end
        isTried[name] = true
    end
end

---Gives each group of monsters that has nothing near it one or two of these set pieces.
---@param level Dungeon
---@param random Random
---@param names string[]
function props.serve(level, random, names)
    for _, lair in ipairs(lairs.occupied(level)) do
        if not isServed(lair) then
            local wanted = random:chance(regions.of(level).pairChance) and 2 or 1
            props.layOut(lair, random, random:shuffle(lists.copy(names)), wanted)
        end
    end
end

dungeon.register.furnisher("props", {
    order = 75,
    side = true,
    furnish = function(level, random)
        props.serve(level, random, regions.of(level).props)
    end,
})

return props
