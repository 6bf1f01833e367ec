local dungeon = require("dungeon")

local EARSHOT, WAKING_CHANCE = 3, 0.3

dungeon.register.status("asleep", {
    name = "Asleep",
    description = "Easy to hit, or to tiptoe past. A blow wakes it.",
    badge = "badge_sleep",
    stops = "acting",
    bonus = { speed = -10 },
    affects = function(creature)
        return creature:is("monster")
    end,
    tick = function(sleeper, state)
        local player = sleeper.run.player
        local isDisturbed = not state.isDeep
            and sleeper:rangeTo(player) <= EARSHOT - player:stat("stealth") // 3
        if isDisturbed and sleeper.random:chance(WAKING_CHANCE) then
            sleeper:removeStatus("asleep")
        end
    end,
})

dungeon.register.listener("blows_wake", {
    event = "hurt",
    handle = function(event)
        if event.entity.statuses then
            event.entity:removeStatus("asleep")
        end
    end,
})
