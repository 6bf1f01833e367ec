local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")

-- Like a barrel it is gone once it stops, so it can never bar the way.
local BASE_FORCE = 6

dungeon.register.thing("storm_jar", {
    name = "storm jar",
    description = "Shove it, and it rolls until it breaks. The thunder hits whoever broke it, and "
        .. "everyone in the same water.",
    glyph = "0",
    tags = { "lighting" },
    obstacle = "solid",
    rolls = true,
    light = 4,
    color = { 140, 200, 255 },
})

---@param jar Entity
---@param onto Tile
---@param by? Entity
local function shatter(jar, onto, by)
    local run = jar.run
    if jar:isLit() then
        run:say("The storm jar breaks, and the storm gets out.", "loud")
    end
    run:sound("boom", onto)
    jar:remove()
    hazards.thunder({ onto }, BASE_FORCE + run.level.depth, by)
end

dungeon.register.interaction("storm_jar_hits", {
    resident = "any",
    mover = "storm_jar",
    crash = function(obstacle, jar, by)
        shatter(jar, obstacle.sheet and obstacle:tile() or jar:tile(), by)
    end,
})

dungeon.register.interaction("storm_jar_is_hit", {
    resident = "storm_jar",
    mover = "creature",
    crash = function(jar, mover, by)
        shatter(jar --[[@as Entity]], mover:tile(), by)
    end,
})
