local dungeon = require("dungeon")
local fights = require("world.fights")

local IS_CLEVER = { shove = true, fall = true, fire = true, blast = true }

dungeon.register.lesson("inspiration", {
    name = "Inspiration",
    description = "When a monster in sight dies of a crash, a fall, fire, a blast or another "
        .. "monster, all of {hero}'s abilities are ready again.",
    sprite = "lesson_inspiration",
    tags = { "study" },
    depths = { 2, 10 },
    on = {
        died = function(player, event)
            local isClever = IS_CLEVER[event.damageType] or fights.isFoe(event.source)
            if not (isClever and event.tile:isLit()) or event.entity:isFriendly() then
                return
            end
            for _, ability in ipairs(player:abilities()) do
                player:recharge(ability.id)
            end
            player.run:say("That gives {hero} an idea.", "good")
        end,
    },
})
