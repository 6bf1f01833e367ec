local curses = require("items.kit.curses")
local dungeon = require("dungeon")
local jars = require("items.kit.jars")
local staging = require("dungeon.staging")

local lists, placement = dungeon.lists, dungeon.placement

local FLOOR_PER_GOLD, FLOOR_PER_ITEM = 210, 150
local MIMIC_CHANCE, BUNDLE = 0.2, 3
local GEAR_CHANCE, JAR_CHANCE, JARS_TOGETHER = 0.4, 0.4, 2

-- The first chests arm her. On the Pedlar's depths, the enchantment is his to sell.
local FIRST_FINDS = { "hand", "body", "tool" }
local ENCHANTED_DEPTHS = { 2, 4, 5, 7, 8 }

---@param tile Tile
---@return boolean
local function isSpare(tile)
    local room = assert(tile:room())
    return tile:isEmpty() and tile ~= tile.level.start and room.name ~= "path" and not room.isVault
end

---@param item table
---@return integer?
local function amountOf(item)
    return lists.indexOf(item.tags, "bundled") and BUNDLE or nil
end

---@param item table
---@return string sort its slot, or else "tool" or "supply"
local function sortOf(item)
    return item.slot or item.ability and "tool" or "supply"
end

---@param level Dungeon
---@param random Random
---@param sort? string as `sortOf` gives, or "gear" for any but a supply
---@return Loot?
local function chooseItem(level, random, sort)
    local item = dungeon.choose("item", level:danger(), random, function(item)
        local isUnfit = level.depth <= #FIRST_FINDS and sort ~= "gear" and curses.isOn(item)
        return not isUnfit and (sortOf(item) == sort or sort == "gear" and sortOf(item) ~= "supply")
    end)
    return item and { kind = item.id, amount = amountOf(item) }
end

---@param level Dungeon
---@param random Random
---@param sort? string by default, gear now and then
---@return Loot[]
local function chestLoot(level, random, sort)
    local gold = { kind = "gold", amount = random:between(2, 5) * (level.depth + 1) }
    sort = sort or random:chance(GEAR_CHANCE) and "gear" or "supply"
    return { gold, chooseItem(level, random, sort) }
end

---@param level Dungeon
---@param random Random
---@param tiles Tile[]
---@param kind string
---@param sort? string
local function placeChest(level, random, tiles, kind, sort)
    local tile = placement.pick(tiles, random, function(tile)
        return isSpare(tile) and placement.canBlock(tile)
    end)
    if tile then
        level:spawn(kind, tile, { holds = chestLoot(level, random, sort) })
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
    side = true,
    furnish = function(level, random)
        local reach, floor = level:reach(level.start), level:floor()
        local sort = not level:place().side and (FIRST_FINDS[level.depth] or "gear") or nil
        placeChest(
            level,
            random,
            level.depth == 1 and level.rooms[1]:tiles() or floor,
            "chest",
            sort
        )
        local shutAway = lists.filter(floor, function(tile)
            return not reach:steps(tile)
        end)
        placeChest(level, random, shutAway, "chest")
        if level.depth > 2 and random:chance(MIMIC_CHANCE) then
            placeChest(level, random, floor, "false_chest")
        end

        for _ = 1, #floor // FLOOR_PER_GOLD do
            scatter(
                level,
                random,
                floor,
                "gold",
                { amount = random:between(6, 14 + 4 * level.depth) }
            )
        end
        for _ = 1, math.max(1, #floor // FLOOR_PER_ITEM) do
            local loot = chooseItem(level, random, "supply")
            scatter(level, random, floor, loot and loot.kind, loot and { amount = loot.amount })
        end
    end,
})

dungeon.register.furnisher("rarities", {
    order = 32,
    furnish = function(level, random)
        local tiles = level:reach(level.start):tiles()
        if lists.indexOf(ENCHANTED_DEPTHS, level.depth) then
            local far = staging.place(level, random, true)
            scatter(level, random, far and { far } or tiles, "scroll_enchant")
        end
        if random:chance(JAR_CHANCE) then
            scatter(level, random, tiles, random:pick(jars.UNLABELLED), { amount = JARS_TOGETHER })
        end
    end,
})

-- A vault's chests are drawn empty.
dungeon.register.furnisher("vault_chests", {
    order = 31,
    side = true,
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
    side = true,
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
