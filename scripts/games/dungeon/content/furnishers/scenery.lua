local dungeon = require("dungeon")
local setPieces = require("furnishers.setPieces")

-- Things and terrain that turn up by their `depths`. Every entity costs time, so little of what
-- ships is placed here: the floors have the decoration, and `props` has what is useful.
local FLOOR_PER_THING, MOST_SHIPPED = 28, 1
local TERRAIN_SHARE, PATCH_SHARE = 0.35, 0.7
local ELEMENT_FOR = { grass = "grass", ice = "ice" }

---What is tagged "patchy" covers the ground round it too.
---@param thing table
---@param tile Tile
---@param random Random
local function spawn(thing, tile, random)
    local level = tile.level
    level:spawn(thing.id, tile)
    for _, near in ipairs(dungeon.lists.indexOf(thing.tags, "patchy") and tile:spread(2) or {}) do
        if near:isEmpty() and near ~= level.start and random:chance(PATCH_SHARE) then
            level:spawn(thing.id, near)
        end
    end
end

---@param thing table
---@param tile Tile
---@return boolean
local function fits(thing, tile)
    local level, room = tile.level, assert(tile:room())
    if not tile:isEmpty() or tile == level.start or room.isVault then
        return false
    elseif thing.obstacle and room.isLesson then
        return false
    elseif thing.obstacle == "hazard" and room == level.rooms[1] then
        return false
    end
    return not thing.obstacle or dungeon.placement.canBlock(tile)
end

dungeon.register.furnisher("scenery", {
    order = 40,
    side = true,
    furnish = function(level, random)
        local floor, shipped = level:floor(), 0
        for _ = 1, #floor // FLOOR_PER_THING do
            local tile = random:pick(floor)
            local kind = random:chance(TERRAIN_SHARE) and "terrain" or "thing"
            local thing = dungeon.choose(kind, level.depth, random)
            if thing and fits(thing, tile) then
                if ELEMENT_FOR[thing.id] then
                    setPieces.pourPatch(ELEMENT_FOR[thing.id], tile, random)
                elseif thing.id:find(":") then
                    spawn(thing, tile, random)
                elseif shipped < MOST_SHIPPED then
                    shipped = shipped + 1
                    spawn(thing, tile, random)
                end
            end
        end
    end,
})
