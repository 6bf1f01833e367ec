local dungeon = require("dungeon")
local regions = require("furnishers.regions")

-- What covers a region's floors. Paths stay bare, so a fire or a thunderclap keeps to one room.
local lists = dungeon.lists

local GUTTER_SPACING, PATCH, PATCH_SHARE, LITTER_SHARE = 6, 3, 0.55, 0.3
local SIDES = 4

---Each picks the tiles of a room that are covered.
---@type table<string, fun(room: Room, random: Random): Tile[]>
local patterns = {}

-- All but a ledge along the walls.
function patterns.flood(room)
    return lists.filter(room:tiles(), function(tile)
        return #lists.filter(tile:neighbors(), function(near)
            return near:room() == room
        end) == SIDES
    end)
end

-- Square beds, with bare ones between to stand on while the rest burns.
function patterns.beds(room, random)
    local isSown = {}
    return lists.filter(room:tiles(), function(tile)
        local bed = (tile.x - room.left) // PATCH * room.size + (tile.y - room.bottom) // PATCH
        if isSown[bed] == nil then
            isSown[bed] = random:chance(PATCH_SHARE)
        end
        return isSown[bed]
    end)
end

-- Lines across the room, each a wall of fire that is waiting for a light.
function patterns.gutters(room, random)
    local first = room.left + random:between(1, 3)
    return lists.filter(room:tiles(), function(tile)
        return (tile.x - first) % GUTTER_SPACING == 0
    end)
end

function patterns.litter(room, random)
    return lists.filter(room:tiles(), function()
        return random:chance(LITTER_SHARE)
    end)
end

---@param tile Tile
---@return boolean
local function isBare(tile)
    return not tile:elements()[1]
        and not lists.find(tile:contents(), function(resident)
            return resident:definition().obstacle or resident:is("fiery")
        end)
end

dungeon.register.furnisher("grounds", {
    order = 76,
    side = true,
    furnish = function(level, random)
        local ground = regions.of(level).ground
        for _, room in ipairs(ground and level.rooms or {}) do
            ---@cast ground GroundCover
            local isPlain = room.name ~= "path" and not (room.isVault or room.isLesson)
            for _, tile in ipairs(isPlain and patterns[ground.pattern](room, random) or {}) do
                if isBare(tile) and tile ~= level.start then
                    tile:pour(ground.element)
                end
            end
        end
    end,
})
