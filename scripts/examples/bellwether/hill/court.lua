-- Drawn in Tiled. The classes of its tiles are the names of content, so it needs no legend.
local dungeon = require("dungeon")
local herding = require("flock.herding")
local roll = require("flock.roll")

local PEN_STEPS = 3

dungeon.register.thing("toadstool_lamp", {
    name = "toadstool",
    description = "It gives light, and no heat whatever.",
    sprite = "glowcap",
    glyph = "*",
    light = 4,
    color = { 120, 200, 255 },
})

dungeon.register.place("court", {
    name = "The Hollow Court",
    promise = "two sheep, the Alderman and the Queen",
    side = true,
    layout = "court",
    music = "pavane",
})

dungeon.register.layout("court", {
    name = "The Hollow Court",
    theme = "night",
    file = "maps/court.tmj",
    furnish = function(placed, level)
        level.rustlersPen = placed.pen:tile()
    end,
})

-- What a rustler gets away with turns up here, so that no sheep is lost by bad luck alone.
for name, event in pairs({ find_the_rustled = "entered", deliver_a_sack = "bellwether:rustled" }) do
    dungeon.register.listener(name, {
        event = event,
        handle = function(_, run)
            local pen = run.level.rustlersPen
            for _, number in ipairs(pen and roll.those(run, "rustled") or {}) do
                local fields = { sheepNumber = roll.mark(run, number, "astray") }
                run.level:spawn("stray", herding.grazingNear(pen, PEN_STEPS), fields)
            end
        end,
    })
end
