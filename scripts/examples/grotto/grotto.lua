local dungeon = require("dungeon")

local register = dungeon.register

local GLOWCAPS, GOLD = 3, 60

-- The tag is all that an entrance needs.
register.thing("grotto_mouth", {
    name = "grotto mouth",
    description = "Something is dripping in there. There is a way back.",
    glyph = "}",
    tags = { "side_entrance" },
    obstacle = "exit",
    flat = true,
})

-- With no `depths`, it is used only where a place names it.
register.layout("grotto", {
    name = "The Grotto",
    theme = "cave",
    doors = 0,
    size = function()
        return 28, 15
    end,
    build = function(maker, random)
        maker:round(4, 7, 2, "mouth")
        maker:round(19, random:between(6, 8), 4, "pool")
    end,
})

---@param level Dungeon
---@param random Random
---@param kind string
---@param fields? table
---@return Tile?
local function put(level, random, kind, fields)
    local tile = dungeon.placement.pick(level.rooms[2]:tiles(), random, dungeon.placement.canBlock)
    if tile then
        level:spawn(kind, tile, fields)
    end
    return tile
end

-- The game adds the way back, monsters and chests, and keeps the level while she is away.
register.place("grotto", {
    name = "The Grotto",
    promise = "a spring to come back for",
    side = true,
    entrance = "grotto_mouth",
    layout = "grotto",
    danger = 1,
    depths = { 1, 6 },
    order = 25,
    furnish = function(level, random)
        local spring = put(level, random, "fountain")
        for _, tile in ipairs(spring and spring:spread(2) or {}) do
            tile:pour("water")
        end
        put(level, random, "gold", { amount = GOLD })
        for _ = 1, GLOWCAPS do
            put(level, random, "glowcap")
        end
    end,
})
