local dungeon = require("dungeon")
local hunters = require("world.hunters")

local TURNS_ALLOWED, TURNS_BETWEEN, MOST = 200, 40, 6

dungeon.register.challenge("curfew", {
    name = "Curfew",
    description = "After 200 turns on a depth, a hunter is sent after {hero}, and another "
        .. "every 40, up to six. They carry nothing.",
    sprite = "challenge_curfew",
    rank = 5,
    on = {
        arrived = function(player, _, state)
            state.since, state.sent = player.run.turn, 0
        end,
        turnEnded = function(player, _, state)
            local run, sent = player.run, state.sent or 0
            local late = run.turn - (state.since or 0) - TURNS_ALLOWED
            if late == -TURNS_BETWEEN then
                run:say("A bell rings somewhere. It is nearly curfew.", "loud")
            elseif late >= 0 and late % TURNS_BETWEEN == 0 and sent < MOST then
                local hunter = hunters.send(run)
                if hunter then
                    hunter.isSummoned, state.sent = true, sent + 1
                    run:say("It is past curfew, and something is coming to say so.", "bad")
                end
            end
        end,
    },
})
