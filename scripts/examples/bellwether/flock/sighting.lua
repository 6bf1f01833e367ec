-- Exploring stops at anything in a fleece, so that she can look it over before she walks into it.
local dungeon = require("dungeon")

dungeon.register.listener("sight_a_fleece", {
    event = "turnEnded",
    handle = function(_, run)
        local isNews = false
        for _, woolly in ipairs(run.level:entities("woolly")) do
            if woolly:isLit() and not woolly.wasSighted then
                woolly.wasSighted, isNews = true, true
            end
        end
        if isNews then
            run:say("{hero} spots something woolly.")
            run:hint("Not all that is woolly is a sheep. {look} first, or hook it ({ability}).")
            run:interrupt()
        end
    end,
})
