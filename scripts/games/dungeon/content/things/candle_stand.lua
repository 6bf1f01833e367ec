local crashes = require("world.crashes")
local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")

-- Like a barrel it is gone once it stops, so it can never bar the way.
dungeon.register.thing("candle_stand", {
    name = "candle stand",
    description = "It is on castors. Shoved, it lights what it rolls over, and whoever it hits.",
    glyph = "t",
    tags = { "lighting" },
    obstacle = "solid",
    rolls = true,
    light = 4,
    color = { 255, 200, 120 },
})

---@param stand Entity
---@param onto Tile
local function topple(stand, onto)
    if stand:isLit() then
        stand.run:say("The candle stand topples.")
    end
    stand:remove()
    hazards.ignite(onto)
end

dungeon.register.listener("candles_drip", {
    event = "shoved",
    handle = function(event)
        local course = event.entity:is("candle_stand") and event.entity:course(event.direction)
        for _, tile in ipairs(course and course.tiles or {}) do
            if hazards.isFuel(tile) then
                hazards.ignite(tile)
            end
        end
    end,
})

dungeon.register.interaction("candle_stand_hits", {
    resident = "any",
    mover = "candle_stand",
    crash = function(obstacle, stand, by)
        local name, force = stand:theName(), crashes.force(stand.run.level)
        topple(stand, obstacle.sheet and obstacle:tile() or stand:tile())
        if obstacle.sheet and obstacle:exists() then
            crashes.batter(obstacle --[[@as Creature]], force, name, by)
        end
    end,
})

dungeon.register.interaction("candle_stand_is_hit", {
    resident = "candle_stand",
    mover = "creature",
    crash = function(stand, mover, by)
        local tile = mover:tile()
        crashes.collide(stand, mover --[[@as Creature]], by)
        if stand:exists() then
            topple(stand --[[@as Entity]], tile)
        end
    end,
})
