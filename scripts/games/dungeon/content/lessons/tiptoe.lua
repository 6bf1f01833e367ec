local dungeon = require("dungeon")
local lamp = require("world.lamp")

local SCUFFLE = 2

dungeon.register.lesson("tiptoe", {
    name = "Tiptoe",
    description = "Unless the lamp is bright, {hero}'s steps make no sound, whatever {they} "
        .. "wears, and {their} fights are not heard beyond 2 steps.",
    sprite = "lesson_tiptoe",
    tags = { "dark" },
    depths = { 2, 9 },
    adjust = {
        footsteps = function(loudness, player)
            return lamp.isBright(player) and loudness or 0
        end,
        din = function(loudness, player)
            return lamp.isBright(player) and loudness or math.min(loudness, SCUFFLE)
        end,
    },
})
