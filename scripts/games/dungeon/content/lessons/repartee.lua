local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("repartee", {
    name = "Repartee",
    description = "When a monster beside {hero} misses, {they} strikes back.",
    sprite = "lesson_repartee",
    tags = { "blow" },
    depths = { 2, 10 },
    on = {
        attacked = function(player, event)
            if event.defender == player and not event.damage then
                player.run:after(0, { type = "repartee:reply", foe = event.attacker })
            end
        end,
        -- Only once it has finished its move.
        ["repartee:reply"] = function(player, event)
            local isNear = fights.isFoe(event.foe) and player:canReach(event.foe)
            if isNear and not player:isStopped("acting") then
                player:attack(event.foe)
            end
        end,
    },
})
