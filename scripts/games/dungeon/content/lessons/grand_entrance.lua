local dungeon = require("dungeon")
local fights = require("world.fights")
local tactics = require("dungeon.tactics")

dungeon.register.lesson("grand_entrance", {
    name = "Grand Entrance",
    description = "A step straight toward a monster, which ends beside it, strikes it as "
        .. "well.",
    sprite = "lesson_grand_entrance",
    tags = { "step", "blow" },
    depths = { 2, 10 },
    on = {
        ["hero:stepped"] = function(player, event)
            local direction = tactics.lineOf(event.from, event.to)
            local ahead = direction and event.to:neighbor(direction)
            local foe = ahead and fights.isBeside(player, ahead) and fights.foesOn({ ahead })[1]
            if foe then
                player:attack(foe)
            end
        end,
    },
})
