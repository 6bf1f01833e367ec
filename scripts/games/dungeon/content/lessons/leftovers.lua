local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("leftovers", {
    name = "Leftovers",
    description = "Whatever a finishing blow had to spare is added to {hero}'s next, however "
        .. "long it has to keep.",
    sprite = "lesson_leftovers",
    tags = { "blow" },
    depths = { 2, 10 },
    adjust = {
        blow = function(damage, _, state)
            return damage + (state.spare or 0)
        end,
    },
    on = {
        attacked = function(player, event, state)
            if fights.isLanded(event, player) then
                -- Or each doubled blow would double the last, without end.
                local most = player.sheet.maxHealth // 2
                state.spare =
                    math.max(0, math.min(most, event.damage - event.defender.sheet.health))
            end
        end,
    },
})
