local dungeon = require("dungeon")

-- A side level: a lobby, rows of shelves to creep between, and two studies beyond.
local STACKS = {
    "..............",
    ".###..###..##.",
    "..............",
    "..............",
    ".##..###..###.",
    "..............",
    "..............",
    ".###..###..##.",
    "..............",
}

dungeon.register.layout("stacks", {
    name = "The Hushed Library",
    theme = "library",
    loops = 1,
    openness = 0.8,
    doors = 0.8,
    size = function()
        return 32, 15
    end,
    build = function(maker, random)
        maker:rectangle(1, random:between(3, 7), 5, 5, "lobby")
        maker:drawn(9, 3, STACKS, "stacks")
        for _, y in ipairs({ 2, 8 }) do
            maker:rectangle(23, y, random:between(5, 7), 5, "study")
        end
    end,
})
