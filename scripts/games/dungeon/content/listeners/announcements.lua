local dungeon = require("dungeon")

local register = dungeon.register

register.listener("announce_level", {
    event = "arrived",
    handle = function(event, run)
        local isDawn, lastDepth = run:campaign().id == "dawn", dungeon.numbers.lastDepth
        if isDawn and event.depth == 1 then
            local goal =
                "No Dawn Lantern, no mornings. {hero} must fetch it back from depth {depth}."
            run:say(goal, "loud", { depth = lastDepth })
        end
        local values = { depth = event.depth, place = run.level:definition().name }
        run:say((isDawn or lastDepth > 1) and "Depth {depth}: {place}" or "{place}", "loud", values)
        if isDawn and event.depth == lastDepth then
            run:say("The Dawn Lantern is on this level. So is whatever took it.")
        end
    end,
})

register.listener("announce_side_level", {
    event = "entered",
    handle = function(event, run)
        local place = run.level:place()
        local name = place.name or run.level:definition().name
        if place.side or not event.isNew then
            run:say(event.isNew and "{name}" or "Back in {name}.", "loud", { name = name })
        end
    end,
})

register.listener("announce_monster", {
    event = "spotted",
    handle = function(event, run)
        local name = event.entity:definition().name
        local article = event.entity:is("boss") and "the" or name:find("^[AEIOUaeiou]") and "an"
        run:say("{hero} spots {article} {name}.", nil, { article = article or "a", name = name })
    end,
})

register.listener("announce_defeat", {
    event = "defeated",
    handle = function(event, run)
        run:say("{hero} is defeated by {cause}.", "bad", event)
        run:sound("defeat")
    end,
})

register.listener("announce_waking", {
    event = "woke",
    handle = function(_, run)
        run:say("{hero} wakes where {they} came in, whole but cross.", "loud")
    end,
})
