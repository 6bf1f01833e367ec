local dungeon = require("dungeon")

local LOUDNESS = 14

dungeon.register.challenge("hue_and_cry", {
    name = "Hue and Cry",
    description = "A monster that has noticed {hero} shouts for the others, once. Deal with "
        .. "it before it does, or keep a door between.",
    sprite = "challenge_hue_and_cry",
    rank = 2,
    on = {
        decided = function(player, event)
            local monster = event.monster
            if monster.hasShouted or monster:isUnaware() or monster:isFriendly() then
                return
            end
            monster.hasShouted = true
            if monster:isLit() then
                player.run:say("{name} raises the alarm!", "bad", { name = monster })
            end
            monster:tile():noise(LOUDNESS, monster)
        end,
    },
})
