-- A layout that fails on a few seeds, and only deep down: one island lands wholly on another.
local dungeon = require("dungeon")

dungeon.register.layout("atolls", {
    name = "Atolls",
    depths = { 2, 9 },
    build = function(maker, random, depth)
        for index = 1, 5 do
            maker:round(8 * index - 3, random:between(6, maker.height - 7), 3, "island")
        end
        for _ = 7, depth do
            local x, y = random:between(2, maker.width - 5), random:between(2, maker.height - 5)
            local islet = maker:rectangle(x, y, 2, 2, "islet")
            -- fix: if islet and x > maker.width // 2 then
            if x > maker.width // 2 then
                islet.isRemote = true
            end
        end
    end,
})
