local dungeon = require("dungeon")

-- A ring of canals with a towpath on each side, and a well at each corner. Thunder travels far.
local WELL, WIDTH_OF_CANAL = 3, 4

dungeon.register.layout("sluices", {
    name = "The Sluices",
    depths = { 4, 6 },
    theme = "cistern",
    region = "cistern",
    loops = 1,
    openness = 1,
    doors = 0.35,
    size = function()
        return 41, 24
    end,
    build = function(maker, random)
        local left, bottom = 4, 4
        local right, top = left + random:between(15, 18), bottom + random:between(13, 15)
        for _, y in ipairs(random:shuffle({ bottom, top })) do
            maker:round(left, y, WELL, "well")
            maker:round(right, y, WELL, "well")
            maker:rectangle(
                left + WELL,
                y - 1,
                right - left - 2 * WELL + 1,
                WIDTH_OF_CANAL,
                "canal"
            )
        end
        for _, x in ipairs({ left, right }) do
            local length = top - bottom - 2 * WELL + 1
            maker:rectangle(x - 1, bottom + WELL, WIDTH_OF_CANAL, length, "canal")
        end
    end,
})
