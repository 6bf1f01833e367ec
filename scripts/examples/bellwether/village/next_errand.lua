-- With nothing left to see, exploring walks to the level's exit. In the village that should be the
-- way that she has taken least, and not whichever happened to be drawn first.
local dungeon = require("dungeon")

dungeon.register.listener("count_the_trips", {
    event = "moved",
    handle = function(event, run)
        local way = event.entity == run.player and event.to:find("side_entrance")
        if way then
            way.trips = (way.trips or 0) + 1
        end
    end,
})

dungeon.register.listener("point_the_way", {
    event = "turnEnded",
    handle = function(_, run)
        local level = run.level
        local way = level:entities("fold_gate")[1]
            or dungeon.lists.least(level:entities("side_entrance"), function(entrance)
                return entrance.trips or 0
            end)
        if way and way:tile() ~= level.exit then
            level.exit = way:tile()
        end
    end,
})
