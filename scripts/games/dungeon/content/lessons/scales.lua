local dungeon = require("dungeon")
local fights = require("world.fights")

local RISE = 2

dungeon.register.lesson("scales", {
    name = "Scales",
    description = "Each blow in a row on one monster does 2 more than the last. A step, or "
        .. "another target, starts {hero} from the bottom.",
    sprite = "lesson_scales",
    tags = { "blow" },
    depths = { 2, 10 },
    adjust = {
        blow = function(damage, _, state, defender)
            return defender == state.foe and damage + RISE * state.count or damage
        end,
    },
    on = {
        attacked = function(player, event, state)
            if fights.isLanded(event, player) then
                state.count = event.defender == state.foe and state.count + 1 or 1
                state.foe = event.defender
            end
        end,
        moved = function(player, event, state)
            if event.entity == player then
                state.foe, state.count = nil, nil
            end
        end,
    },
})
