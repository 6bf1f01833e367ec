local dungeon = require("dungeon")
local fights = require("world.fights")
local hazards = require("dungeon.hazards")

local PUDDLE = 60

dungeon.register.lesson("static", {
    name = "Static",
    description = "A blow on a monster in water sends thunder through the whole pool. Thunder "
        .. "never hurts {hero}, and a monster that {they} finishes off leaves a "
        .. "puddle.",
    sprite = "lesson_static",
    tags = { "element", "blow" },
    depths = { 2, 10 },
    resists = { thunder = 100 },
    on = {
        hurt = function(player, event)
            if fights.survivorOf(event, player) and event.tile:amountOf("water") > 0 then
                hazards.thunder({ event.tile }, 2 + player.run.level.depth, player)
            end
        end,
        died = function(player, event)
            if fights.isHerKill(event, player) then
                event.tile:pour("water", PUDDLE)
            end
        end,
    },
})
