local dungeon = require("dungeon")

local lists, placement = dungeon.lists, dungeon.placement

-- By depth. The way on stays shut while a keeper stands; sentinels can be slipped past.
local SENTINELS = { [7] = 1, [8] = 2 }
local WARDENS_DEPTH, TWIN_RANGE = 10, 3

---@param level Dungeon
---@param kind string
---@return Entity?
local function post(level, kind)
    local tile = lists.find(level.exit:spread(2), function(near)
        return near:isEmpty() and near:room() == level.exit:room()
    end)
    return tile and level:spawn(kind, tile)
end

---Where a mod has made the dungeon shorter, the hero has had less time to grow.
---@param warden Entity
---@param depth integer
local function fitToDepth(warden, depth)
    local sheet, share = warden.sheet, math.min(1, depth / WARDENS_DEPTH)
    sheet.maxHealth = math.ceil(sheet.maxHealth * share)
    sheet.health, sheet.strength = sheet.maxHealth, math.ceil(sheet.strength * share)
end

---@param tile Tile
---@return boolean whether a second way down could stand a little way from it, in its room
local function hasSpaceForTwin(tile)
    return lists.find(tile:spread(TWIN_RANGE), function(near)
        local isApart = math.max(math.abs(near.x - tile.x), math.abs(near.y - tile.y)) > 1
        return isApart and near:room() == tile:room() and placement.canBlock(near)
    end) ~= nil
end

---@param tile Tile
---@return boolean
local function suitsExit(tile)
    local room = assert(tile:room())
    return room.name ~= "path"
        and not room.isVault
        and placement.canBlock(tile)
        and hasSpaceForTwin(tile)
end

---@param level Dungeon
---@param random Random
---@return Tile? tile far from the start
local function chooseExit(level, random)
    local reach = level:reach(level.start)
    local tiles, farthest = reach:tiles(), 0
    for _, tile in ipairs(tiles) do
        farthest = math.max(farthest, reach:steps(tile) or 0)
    end
    local function farthestThat(suits)
        return lists.least(lists.filter(tiles, suits), function(tile)
            return -reach:steps(tile)
        end)
    end
    local site = placement.pick(tiles, random, function(tile)
        return 4 * reach:steps(tile) >= 3 * farthest and suitsExit(tile)
    end)
    -- The whole of the far end may be a vault, and the path to it.
    return site or farthestThat(suitsExit) or farthestThat(placement.canBlock)
end

---@param level Dungeon
---@param tiles Tile[]
---@param near Tile
---@return Tile? tile the nearest that an obstacle may stand on
local function spaceNear(level, tiles, near)
    local reach = level:reach(near)
    return lists.least(lists.filter(tiles, placement.canBlock), function(tile)
        return reach:steps(tile) or math.huge
    end)
end

---An arena is drawn with a way down wherever one may stand. This takes them up again.
---@param level Dungeon
---@return Entity? keeper
---@return Tile[] sites
local function findArena(level)
    for _, boss in ipairs(level:entities("boss")) do
        local sites = {}
        for _, way in ipairs(level:entities("way_down")) do
            if way:tile():room() == boss:tile():room() then
                table.insert(sites, way:tile())
                way:remove()
            end
        end
        if sites[1] then
            return boss, sites
        end
    end
    return nil, {}
end

---@param level Dungeon
---@param sites Tile[]
---@param keeper? Entity
local function addWaysDown(level, sites, keeper)
    for index, destination in ipairs(level.run:waysDown()) do
        local tile = sites[index] or spaceNear(level, level.exit:room():tiles(), level.exit)
        if tile then
            level:spawn("way_down", tile, { destination = destination, keeper = keeper })
        end
    end
    for _ = 1, level.run:campaign().id == "dawn" and SENTINELS[level.depth] or 0 do
        post(level, "sentinel")
    end
end

dungeon.register.furnisher("exit", {
    order = 10,
    side = true,
    furnish = function(level, random)
        if level:place().side then
            local tiles = level:reach(level.start):tiles()
            level.exit = spaceNear(level, tiles, level.start) --[[@as Tile]]
            if level.exit then
                level:spawn("way_up", level.exit)
            end
            return
        end
        local keeper, sites = findArena(level)
        sites[1] = sites[1] or chooseExit(level, random)
        level.exit = sites[1]
        if not level.exit then
            return
        elseif level.depth < dungeon.numbers.lastDepth then
            addWaysDown(level, sites, keeper)
        else
            local goal = level.run:campaign().goal
            if goal then
                level:spawn(goal, level.exit, { keeper = keeper })
            end
            if keeper then
                fitToDepth(keeper, level.depth)
            end
        end
        if keeper then
            keeper.isKeeper = true
        end
    end,
})
