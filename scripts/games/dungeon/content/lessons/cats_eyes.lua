local dungeon = require("dungeon")
local lamp = require("world.lamp")

local FURTHER = 2

dungeon.register.lesson("cats_eyes", {
    name = "Cat's Eyes",
    description = "Unless the lamp is bright, {hero} sees 2 cells further than it shows, and "
        .. "is no easier to see.",
    sprite = "lesson_cats_eyes",
    tags = { "dark" },
    depths = { 2, 8 },
    adjust = {
        sight = function(radius, player)
            return lamp.isBright(player) and radius or radius + FURTHER
        end,
    },
})
