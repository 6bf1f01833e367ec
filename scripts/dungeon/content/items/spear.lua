local dungeon = require("dungeon")
local tactics = require("tactics")

dungeon.register.item("spear", {
    name = "spear",
    description = "Stepping straight at a monster two cells off strikes it too. Clumsy up close.",
    glyph = ")",
    depths = { 5, 9 },
    slot = "hand",
    bonus = { strength = 4, speed = -1 },
    price = 100,
    frequency = 8,
})

dungeon.register.listener("spear_lunges", {
    event = "moved",
    handle = function(event, run)
        local player = run.player
        local isArmed = event.entity == player and event.from and player:wears("spear")
        local direction = isArmed and event.from:directionTo(event.to)
        local victim = direction and tactics.creatureOn(event.to:neighbor(direction))
        if victim and not victim:isFriendly() and player:canReach(victim) then
            player:attack(victim)
        end
    end,
})
