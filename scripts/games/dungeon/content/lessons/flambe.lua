local dungeon = require("dungeon")
local fights = require("world.fights")
local hazards = require("dungeon.hazards")

dungeon.register.lesson("flambe", {
    name = "Flambé",
    description = "{hero}'s blows do double to whatever is burning. One that dies alight sets "
        .. "fire to the monsters beside it.",
    sprite = "lesson_flambe",
    tags = { "element", "blow" },
    depths = { 2, 10 },
    adjust = {
        blow = function(damage, _, _, defender)
            return defender:hasStatus("burning") and 2 * damage or damage
        end,
    },
    on = {
        died = function(_, event)
            if event.entity:hasStatus("burning") then
                for _, foe in ipairs(fights.foesOn(event.tile:spread(1))) do
                    hazards.ignite(foe:tile())
                end
            end
        end,
    },
})
