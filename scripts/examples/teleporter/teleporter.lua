local dungeon = require("dungeon")

dungeon.register.terrain("teleporter", {
    name = "teleporter",
    description = "It goes one way, and does not say where.",
    glyph = "O",
    obstacle = "hazard", -- routes go round it
    enter = function(pad, mover)
        if pad.target then
            pad.run:sound("discover", pad:tile())
            pad.run.level:freeTileNear(pad.target):moveEntity(mover)
        end
    end,
})

dungeon.register.furnisher("teleporter", {
    order = 45,
    furnish = function(level, random)
        -- From any of these Dot can walk back to the start, so she is never stranded.
        local tiles = level:reach(level.start):tiles()
        local pad = dungeon.placement.pick(tiles, random, dungeon.placement.canBlock)
        local target = pad
            and dungeon.placement.pick(tiles, random, function(tile)
                return tile:isEmpty() and tile:room() ~= pad:room()
            end)
        if pad and target then
            level:spawn("teleporter", pad, { target = target })
        end
    end,
})
