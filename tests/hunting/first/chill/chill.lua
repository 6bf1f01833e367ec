-- Two statuses at once: a chill that puts out a fire reads the fire after it has gone.
local dungeon = require("dungeon")

dungeon.register.status("chilled", {
    name = "Chilled",
    bonus = { speed = -2 },
    tick = function(creature, state)
        local wasBurning = creature:hasStatus("burning")
        local fire = wasBurning and creature.statuses.burning
        if fire and creature:is("monster") then
            creature:removeStatus("burning")
            -- fix: state.turns = state.turns - fire.turns
            state.turns = state.turns - creature.statuses.burning.turns
        end
    end,
})

dungeon.register.item("snowball", {
    name = "snowball",
    sprite = "dart",
    depths = { 1, 9 },
    throw = function(_, tile)
        local victim = tile:find("creature")
        if victim then
            victim:addStatus("chilled", 4)
        end
    end,
})
