local dungeon = require("dungeon")

local lists, placement = dungeon.lists, dungeon.placement

local FLOOR_PER_GOLD, FLOOR_PER_ITEM = 100, 105
local MIMIC_CHANCE, BUNDLE = 0.2, 3

---@param tile Tile
---@return boolean
local function isSpare(tile)
    return tile:isEmpty() and tile ~= tile.level.start and tile:room().name ~= "path"
end

---@param item table
---@return integer?
local function amountOf(item)
    return lists.indexOf(item.tags, "bundled") and BUNDLE or nil
end

---@param level Dungeon
---@param random Random
---@return Loot[]
local function chestLoot(level, random)
    local holds = { { kind = "gold", amount = random:between(8, 15) * (level.depth + 1) } }
    local gear = dungeon.choose("item", level.depth, random, function(item)
        return item.slot and (level.depth > 1 or item.slot == "hand")
    end)
    holds[#holds + 1] = gear and { kind = gear.id, amount = amountOf(gear) }
    return holds
end

---@param level Dungeon
---@param random Random
---@param tiles Tile[]
---@param kind? string
local function placeChest(level, random, tiles, kind)
    local tile = placement.pick(tiles, random, function(tile)
        return isSpare(tile) and placement.canBlock(tile)
    end)
    if tile then
        level:spawn(kind or "chest", tile, { holds = chestLoot(level, random) })
    end
end

---@param level Dungeon
---@param random Random
---@param tiles Tile[]
---@param kind? string
---@param fields? table
local function scatter(level, random, tiles, kind, fields)
    local tile = kind and placement.pick(tiles, random, isSpare)
    if kind and tile then
        level:spawn(kind, tile, fields)
    end
end

dungeon.register.furnisher("treasure", {
    order = 30,
    furnish = function(level, random)
        local reach, floor = level:reach(level.start), level:floor()
        placeChest(level, random, level.depth == 1 and level.rooms[1]:tiles() or floor)
        local shutAway = lists.filter(floor, function(tile)
            return not reach:steps(tile)
        end)
        placeChest(level, random, shutAway)
        if level.depth > 2 and random:chance(MIMIC_CHANCE) then
            placeChest(level, random, floor, "false_chest")
        end

        for _ = 1, #floor // FLOOR_PER_GOLD do
            scatter(
                level,
                random,
                floor,
                "gold",
                { amount = random:between(3, 8 + 2 * level.depth) }
            )
        end
        for _ = 1, math.max(1, #floor // FLOOR_PER_ITEM) do
            local item = dungeon.choose("item", level.depth, random, function(item)
                return not item.slot
            end)
            scatter(level, random, floor, item and item.id, item and { amount = amountOf(item) })
        end
    end,
})

-- A vault's chests are drawn empty.
dungeon.register.furnisher("vault_chests", {
    order = 31,
    furnish = function(level, random)
        for _, chest in ipairs(level:entities("thing")) do
            if chest:is("chest") or chest:is("false_chest") then
                chest.holds = chest.holds or chestLoot(level, random)
            end
        end
    end,
})

-- Whatever opens a lock lies where Dot can walk with empty hands, so no order can go wrong.
dungeon.register.furnisher("keys", {
    order = 60,
    furnish = function(level, random)
        local tiles = level:reach(level.start):tiles()
        for _, passage in ipairs(level:passages()) do
            scatter(level, random, tiles, level:itemFor(passage))
        end
        for _, thing in ipairs(level:entities("thing")) do
            local isFirstChest = level.depth == 1 and thing:tile():room() == level.rooms[1]
            scatter(
                level,
                random,
                isFirstChest and level.rooms[1]:tiles() or tiles,
                thing:definition().needs
            )
        end
    end,
})
