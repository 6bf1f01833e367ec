local dungeon = require("dungeon")

-- An arena is kept as it was drawn: a stray chest or a slick of oil could spoil its trick.
local lists, placement = dungeon.lists, dungeon.placement

local upkeep = {}

---A number, since each tile that state holds costs something at every turn.
---@param tile Tile
---@return integer
local function cellOf(tile)
    return tile.y << 16 | tile.x
end

---Puts the elements on its floor back as they were drawn.
---@param boss Entity
function upkeep.mop(boss)
    for _, tile in ipairs(boss.arena and boss.arena:tiles() or {}) do
        for _, element in ipairs(tile:elements()) do
            tile:clear(element.id)
        end
        for id, amounts in pairs(boss.ground) do
            if amounts[cellOf(tile)] then
                tile:pour(id, amounts[cellOf(tile)])
            end
        end
    end
end

---@param level Dungeon
---@return Entity? boss
local function keeperOf(level)
    return lists.find(level:entities("boss"), function(boss)
        return boss.isKeeper
    end)
end

dungeon.register.furnisher("note_arena", {
    order = 11,
    furnish = function(level)
        local boss = keeperOf(level)
        if not boss then
            return
        end
        boss.arena, boss.ground, boss.cast = boss:tile():room(), {}, {}
        for _, tile in ipairs(boss.arena:tiles()) do
            for _, element in ipairs(tile:elements()) do
                boss.ground[element.id] = boss.ground[element.id] or {}
                boss.ground[element.id][cellOf(tile)] = tile:amountOf(element.id)
            end
            lists.extend(boss.cast, tile:contents())
        end
    end,
})

dungeon.register.furnisher("clear_arena", {
    order = 95,
    furnish = function(level, random)
        local boss = keeperOf(level)
        if not boss then
            return
        end
        local outside = lists.filter(level:reach(level.start):tiles(), function(tile)
            return not tile:room().isVault
        end)
        for _, tile in ipairs(boss.arena:tiles()) do
            for _, entity in ipairs(tile:contents()) do
                local isStray = not (entity:is("item") or lists.indexOf(boss.cast, entity))
                local site = isStray and placement.pick(outside, random, placement.canBlock)
                if site then
                    site:moveEntity(entity)
                end
            end
        end
        boss.cast = nil
        upkeep.mop(boss)
    end,
})

return upkeep
