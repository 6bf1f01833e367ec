local dungeon = require("dungeon")

local FLOOR_PER_THING = 28
local TERRAIN_SHARE, PATCH_SHARE = 0.35, 0.7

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

dungeon.register.furnisher("scenery", {
    order = 40,
    furnish = function(level, random)
        local floor = level:floor()
        for _ = 1, #floor // FLOOR_PER_THING do
            local tile = random:pick(floor)
            local thing = dungeon.choose(
                random:chance(TERRAIN_SHARE) and "terrain" or "thing",
                level.depth,
                random
            )
            local fits = tile:isEmpty() and tile ~= level.start and not tile:room().isVault
            fits = fits
                and not (thing and thing.obstacle == "hazard" and tile:room() == level.rooms[1])
            if thing and fits and (not thing.obstacle or dungeon.placement.canBlock(tile)) then
                spawn(thing, tile, random)
            end
        end
    end,
})
