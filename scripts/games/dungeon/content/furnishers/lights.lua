local dungeon = require("dungeon")
local regions = require("furnishers.regions")

-- A few rooms have a light of their own. The rest, and the paths between, are dark.
local lists, placement = dungeon.lists, dungeon.placement

local FLOOR_PER_LIGHT = 110

---@param room Room
---@return boolean
local function isUnlit(room)
    return not lists.find(room:tiles(), function(tile)
        return lists.find(tile:contents(), function(resident)
            return resident:is("lighting")
        end)
    end)
end

dungeon.register.furnisher("lights", {
    order = 80,
    side = true,
    furnish = function(level, random)
        if regions.isDark(level) then
            return
        end
        local wanted = #level:floor() // FLOOR_PER_LIGHT - #level:entities("lighting")
        for _, room in ipairs(random:shuffle(lists.copy(level.rooms))) do
            local isPlain = room.name ~= "path" and not (room.isVault or room.isLesson)
            local tile = wanted > 0
                and isPlain
                and isUnlit(room)
                and placement.pick(room:tiles(), random, placement.canBlock)
            if tile then
                level:spawn(regions.of(level).light, tile)
                wanted = wanted - 1
            end
        end
    end,
})
