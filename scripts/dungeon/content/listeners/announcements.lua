local dungeon = require("dungeon")

local register = dungeon.register

register.listener("announce_level", {
    event = "arrived",
    handle = function(event, run)
        run:say(("Depth %d: %s"):format(event.depth, run.level:definition().name), "loud")
        if event.depth == dungeon.numbers.lastDepth then
            run:say("The Dawn Lantern is on this level. So is whatever took it.")
        elseif event.depth == 1 then
            local goal = "No Dawn Lantern, no mornings. Dot must fetch it back from depth %d."
            run:say(goal:format(dungeon.numbers.lastDepth))
        end
    end,
})

register.listener("announce_monster", {
    event = "spotted",
    handle = function(event, run)
        local name = event.entity:definition().name
        run:say(("Dot spots %s %s."):format(name:find("^[AEIOUaeiou]") and "an" or "a", name))
    end,
})

register.listener("announce_defeat", {
    event = "defeated",
    handle = function(event, run)
        run:say(("Dot is defeated by %s."):format(event.cause), "bad")
        run:sound("defeat")
    end,
})

register.listener("announce_waking", {
    event = "woke",
    handle = function(_, run)
        run:say("Dot wakes where she came in, whole but cross.", "loud")
    end,
})
