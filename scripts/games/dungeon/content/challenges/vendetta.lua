local dungeon = require("dungeon")
local fights = require("world.fights")

local RANGE, TURNS_HASTED = 4, 3

dungeon.register.challenge("vendetta", {
    name = "Vendetta",
    description = "When a monster dies, the others that are after {hero} within 4 cells of it "
        .. "act twice as fast for 3 turns. Part them first, or end them together.",
    sprite = "challenge_vendetta",
    rank = 9,
    on = {
        died = function(player, event)
            if event.entity:isFriendly() or event.entity.isSummoned then
                return
            end
            for _, mourner in ipairs(event.tile:creaturesWithin(RANGE)) do
                if fights.isFoe(mourner) and not (mourner:isUnaware() or mourner:is("boss")) then
                    mourner:addStatus("hasted", TURNS_HASTED)
                    if mourner:isLit() then
                        player.run:say("{name} takes that personally.", "bad", { name = mourner })
                    end
                end
            end
        end,
    },
})
