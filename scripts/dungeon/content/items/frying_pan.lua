local dungeon = require("dungeon")
local tactics = require("tactics")

local STUN_CHANCE = 0.35

dungeon.register.item("frying_pan", {
    name = "frying pan",
    description = "Knocks a monster back a cell, into whatever is behind it. A wall stuns it.",
    glyph = ")",
    depths = { 2, 6 },
    slot = "hand",
    bonus = { strength = 2, speed = -1 },
    price = 45,
    frequency = 8,
})

-- The blow's damage is dealt first, so the shove waits until the victim is hurt.
dungeon.register.listener("pan_connects", {
    event = "attacked",
    handle = function(event, run)
        local victim = tactics.victimOf(event, run.player)
        run.player.panned = victim and run.player:wears("frying_pan") and victim or nil
    end,
})

dungeon.register.listener("pan_shoves", {
    event = "hurt",
    handle = function(event, run)
        local victim, here = run.player.panned, run.player:tile()
        run.player.panned = nil
        local direction = victim == event.entity and here:directionTo(event.tile)
        if direction and victim.sheet.health > 0 and not victim:is("boss") then
            if
                not victim:shove(event.tile:neighbor(direction)) and run.random:chance(STUN_CHANCE)
            then
                victim:addStatus("stunned", 1)
            end
        end
    end,
})
