local dungeon = require("dungeon")
local fights = require("world.fights")
local lamp = require("world.lamp")

local OIL = 5

dungeon.register.lesson("limelight", {
    name = "Limelight",
    description = "While the lamp is bright, {hero}'s blows do half as much again, and each "
        .. "that lands takes 5 oil.",
    sprite = "lesson_limelight",
    tags = { "light", "blow" },
    depths = { 2, 10 },
    adjust = {
        blow = function(damage, player)
            return lamp.isBright(player) and fights.halfAgain(damage) or damage
        end,
    },
    on = {
        attacked = function(player, event)
            if fights.isLanded(event, player) and lamp.isBright(player) then
                lamp.burn(player, OIL)
            end
        end,
    },
})
