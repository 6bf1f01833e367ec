local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fights = require("world.fights")

local REACH = 2

dungeon.register.lesson("commotion", {
    name = "Commotion",
    description = "When {hero} shoves a monster into something, the floor shakes: every other "
        .. "monster within 2 cells of the crash is stunned, unless it flies.",
    sprite = "lesson_commotion",
    tags = { "shove" },
    depths = { 2, 10 },
    on = {
        ["shove:crash"] = function(player, event)
            if event.source ~= player or not event.mover:exists() then
                return
            end
            for _, foe in ipairs(fights.foesOn(event.mover:tile():spread(REACH))) do
                local isInCrash = foe == event.mover or foe == event.obstacle
                if not (isInCrash or foe:is("flying")) and crashes.stagger(foe) and foe:isLit() then
                    player.run:say("{name} loses its footing.", "good", { name = foe })
                end
            end
        end,
    },
})
