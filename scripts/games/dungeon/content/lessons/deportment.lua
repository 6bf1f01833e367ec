local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("deportment", {
    name = "Deportment",
    description = "While {hero} waits, blows and marked attacks do half. What {they} was "
        .. "spared, twice over, is added to {their} next blow.",
    sprite = "lesson_deportment",
    tags = { "blow" },
    depths = { 2, 10 },
    adjust = {
        harm = function(damage, _, state, _, source)
            return state.isStill and fights.isFoe(source) and (damage + 1) // 2 or damage
        end,
        blow = function(damage, _, state)
            return damage + (state.grudge or 0)
        end,
    },
    on = {
        ["hero:waited"] = function(_, _, state)
            state.isStill = true
        end,
        hurt = function(player, event, state)
            if state.isStill and event.entity == player and fights.isFoe(event.source) then
                state.grudge = (state.grudge or 0) + 2 * event.amount
                player.run:say("{hero} does not flinch, and does not forget.", "quiet")
            end
        end,
        attacked = function(player, event, state)
            if fights.isLanded(event, player) then
                state.grudge = nil
            end
        end,
        turnEnded = function(_, _, state)
            state.isStill = nil
        end,
    },
})
