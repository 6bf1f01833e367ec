local dungeon = require("dungeon")
local fights = require("world.fights")

local TURNS_BURNING = 4

dungeon.register.lesson("hostess", {
    name = "Hostess",
    description = "Fire and steam never hurt {hero}. While {they} is alight, {their} blows "
        .. "pass it round.",
    sprite = "lesson_hostess",
    tags = { "element" },
    depths = { 2, 10 },
    resists = { fire = 100, steam = 100 },
    on = {
        hurt = function(player, event)
            local foe = player:hasStatus("burning") and fights.survivorOf(event, player)
            if foe then
                foe:addStatus("burning", TURNS_BURNING)
            end
        end,
    },
})
