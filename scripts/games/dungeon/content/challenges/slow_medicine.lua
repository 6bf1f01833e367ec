local dungeon = require("dungeon")

local TURNS = 10

dungeon.register.status("convalescing", {
    name = "Convalescing",
    description = "The medicine is on its way.",
    badge = "challenge_slow_medicine",
})

dungeon.register.challenge("slow_medicine", {
    name = "Slow Medicine",
    description = "A tonic, or any other large healing, works over 10 turns. Drink before it "
        .. "is needed.",
    sprite = "challenge_slow_medicine",
    rank = 4,
    on = {
        healed = function(player, event, state)
            local isLarge = 4 * event.amount >= player.sheet.maxHealth
            if event.entity == player and isLarge and not state.isDosing then
                player.sheet.health = player.sheet.health - event.amount
                state.owed = (state.owed or 0) + event.amount
                player:addStatus("convalescing", TURNS)
                player.run:say("It will take a while to work.", "quiet")
            end
        end,
        turnEnded = function(player, _, state)
            if not state.owed then
                return
            end
            local course = player:hasStatus("convalescing") and player.statuses.convalescing
            local dose = state.owed // (1 + (course and course.turns or 0))
            state.owed, state.isDosing = course and state.owed - dose or nil, true
            player:heal(dose)
            state.isDosing = nil
        end,
    },
})
