local dungeon = require("dungeon")

-- A side level: a landing, a long warehouse, and back rooms behind doors.
dungeon.register.layout("den", {
    name = "The Smugglers' Den",
    theme = "cellar",
    loops = 1,
    openness = 0.7,
    doors = 0.9,
    size = function()
        return 30, 17
    end,
    build = function(maker, random)
        maker:rectangle(1, random:between(3, 9), 5, 5, "landing")
        local length = random:between(11, 13)
        maker:rectangle(10, 6, length, 5, "warehouse")
        maker:rectangle(10 + length, random:between(4, 7), 5, 6, "back room")
        for _, y in ipairs({ 2, 11 }) do
            local x, width = random:between(10, 11), random:between(4, 5)
            maker:rectangle(x, y, width, 4, "back room")
            maker:rectangle(x + width, y, 4, 4, "back room")
        end
    end,
})
