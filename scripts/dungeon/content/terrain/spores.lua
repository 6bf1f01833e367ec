local dungeon = require("dungeon")

local TURNS_ADRIFT, TURNS_POISONED = 5, 5

local spores = {}

---@param tile Tile
function spores.release(tile)
    for _, near in ipairs(tile:spread(1)) do
        if not (near:find("spores") or near:find("thing")) then
            local cloud = tile.level:spawn("spores", near)
            tile.level.run:after(TURNS_ADRIFT, { type = "spores:settle", cloud = cloud })
        end
    end
end

dungeon.register.terrain("spores", {
    name = "cloud of spores",
    description = "Poisons whoever breathes it. It settles soon, and it burns.",
    glyph = ";",
    tags = { "flammable" },
    obstacle = "hazard",
    stay = function(_, creature)
        creature:addStatus("poisoned", TURNS_POISONED)
    end,
})

dungeon.register.listener("spores_settle", {
    event = "spores:settle",
    handle = function(event)
        if event.cloud:exists() then
            event.cloud:remove()
        end
    end,
})

return spores
