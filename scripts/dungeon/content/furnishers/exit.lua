local dungeon = require("dungeon")

local placement = dungeon.placement

---@param level Dungeon
---@param lantern Entity
local function postKeeper(level, lantern)
    local tile = dungeon.lists.find(level.exit:neighbors(), function(neighbor)
        return neighbor:isEmpty() and neighbor:room() == level.exit:room()
    end)
    lantern.keeper = tile and level:spawn("warden", tile)
end

dungeon.register.furnisher("exit", {
    order = 10,
    furnish = function(level, random)
        local reach = level:reach(level.start)
        local tiles, farthest = reach:tiles(), 0
        for _, tile in ipairs(tiles) do
            farthest = math.max(farthest, reach:steps(tile) or 0)
        end
        level.exit = placement.pick(tiles, random, function(tile)
            return 4 * reach:steps(tile) >= 3 * farthest
                and tile:room().name ~= "path"
                and placement.canBlock(tile)
        end) or placement.pick(tiles, random, placement.canBlock) --[[@as Tile]]

        if level.exit and level.depth >= dungeon.numbers.lastDepth then
            postKeeper(level, level:spawn("dawn_lantern", level.exit))
        elseif level.exit then
            level:spawn("way_down", level.exit)
        end
    end,
})
