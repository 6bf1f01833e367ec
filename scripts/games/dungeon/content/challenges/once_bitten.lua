local dungeon = require("dungeon")

local TURNS_BRACED = 8

dungeon.register.challenge("once_bitten", {
    name = "Once Bitten",
    description = "When {hero} shoves a monster, it and every other in sight brace for 8 "
        .. "turns. Make the one shove count.",
    sprite = "challenge_once_bitten",
    rank = 3,
    on = {
        shoved = function(player, event)
            if event.source == player and event.entity:is("monster") then
                player.run:after(0, { type = "once_bitten:brace" })
            end
        end,
        -- Only afterward, so that the one shove does all that it should.
        ["once_bitten:brace"] = function(player)
            for _, monster in ipairs(player:monstersInSight()) do
                monster:addStatus("braced", TURNS_BRACED)
            end
        end,
    },
})
