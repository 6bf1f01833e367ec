local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("elbows", {
    name = "Elbows",
    description = "When {hero} shoves a monster that is beside {them}, {they} strikes it "
        .. "first.",
    sprite = "lesson_elbows",
    tags = { "shove", "blow" },
    depths = { 2, 10 },
    on = {
        shoved = function(player, event)
            local foe, turn = event.entity, player.run.turn
            local isNear = event.source == player and fights.isFoe(foe) and player:canReach(foe)
            -- Once a turn, since a blow may itself be a shove.
            if isNear and foe.elbowedOn ~= turn then
                foe.elbowedOn = turn
                player:attack(foe)
            end
        end,
    },
})
