local dungeon = require("dungeon")
local fights = require("world.fights")
local shoving = require("dungeon.shoving")

dungeon.register.lesson("waltz", {
    name = "Waltz",
    description = "When {hero} walks into a monster and hurts it, they change places, and it "
        .. "is too dizzy to aim well that turn. Its marks go with it.",
    sprite = "lesson_waltz",
    tags = { "step" },
    depths = { 2, 10 },
    adjust = {
        exposure = function(chance, _, state, attacker)
            return attacker == state.led and chance // 2 or chance
        end,
    },
    on = {
        bumped = function(player, event, state)
            if event.entity == player then
                state.partner = event.resident
            end
        end,
        hurt = function(player, event, state)
            local partner = fights.survivorOf(event, player)
            if partner and partner == state.partner and not player:isStopped("moving") then
                state.partner = nil
                state.led = shoving.swap(player, partner) and partner or nil
            end
        end,
        turnEnded = function(_, _, state)
            state.partner, state.led = nil, nil
        end,
    },
})
