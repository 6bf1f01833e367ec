local dungeon = require("dungeon")
local crashes = require("world.crashes")

-- A shoved barrel rolls until it hits something, and then breaks, so it can never bar the way.
local LOUDNESS, SPILL = 8, 60
local CONTENTS = { oil_barrel = "oil", water_barrel = "water" }

---@param barrel Entity
local function burst(barrel)
    local tile, element = barrel:tile(), CONTENTS[barrel.kind]
    if barrel:isLit() then
        barrel.run:say("{name} bursts.", nil, { name = barrel })
        barrel.run:sound(element and "splash" or "thud")
    end
    barrel:remove()
    for _, near in ipairs(element and tile:spread(1) or {}) do
        near:pour(element, near == tile and 2 * SPILL or SPILL // 2)
    end
    tile:noise(LOUDNESS)
end

dungeon.register.thing("barrel", {
    name = "barrel",
    description = "Empty. Shove it, and it rolls until it hits something.",
    glyph = "0",
    tags = { "cask" },
    depths = { 1, 10 },
    obstacle = "solid",
    rolls = true,
    frequency = 5,
})

dungeon.register.thing("oil_barrel", {
    name = "barrel of oil",
    description = "Shove it, and it rolls until it hits something and spills. Fire bursts it too.",
    glyph = "0",
    tags = { "cask", "flammable" },
    obstacle = "solid",
    rolls = true,
    consumed = burst,
})

dungeon.register.thing("water_barrel", {
    name = "barrel of water",
    description = "Shove it, and it rolls until it hits something and spills.",
    glyph = "0",
    tags = { "cask" },
    obstacle = "solid",
    rolls = true,
})

dungeon.register.interaction("barrel_hits", {
    resident = "any",
    mover = "cask",
    crash = function(obstacle, barrel, by)
        local name = barrel:theName()
        burst(barrel)
        if obstacle.sheet and obstacle:exists() then
            crashes.batter(
                obstacle --[[@as Creature]],
                2 * crashes.force(barrel.run.level),
                name,
                by
            )
        end
    end,
})

dungeon.register.interaction("barrel_is_hit", {
    resident = "cask",
    mover = "creature",
    crash = function(barrel, mover, by)
        crashes.collide(barrel, mover --[[@as Creature]], by)
        if barrel:exists() then
            burst(barrel --[[@as Entity]])
        end
    end,
})

return { burst = burst }
