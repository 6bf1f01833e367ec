local dungeon = require("dungeon")

local EMBERS = 2

dungeon.register.challenge("hot_tempers", {
    name = "Hot Tempers",
    description = "A marked attack leaves its cells on fire for a moment, so the way back in "
        .. "is shut. A monster that is stunned out of one leaves none.",
    sprite = "challenge_hot_tempers",
    rank = 8,
    on = {
        decided = function(player, event)
            local monster = event.monster
            if monster.threat and not monster:isFriendly() then
                local tiles = dungeon.lists.copy(monster.threat)
                player.run:after(
                    0,
                    { type = "hot_tempers:flare", monster = monster, tiles = tiles }
                )
            end
        end,
        ["hot_tempers:flare"] = function(_, event)
            local monster = event.monster
            if monster:exists() and not monster.threat then
                for _, tile in ipairs(event.tiles) do
                    tile:pour("fire", tile == monster:tile() and 0 or EMBERS)
                end
            end
        end,
    },
})
