-- A death on the stairs: its coins roll to a tile that was never looked for.
local dungeon = require("dungeon")

dungeon.register.monster("miser", {
    name = "Miser",
    sprite = "imp",
    depths = { 2, 8 },
    health = { 8, 12 },
    strength = { 2, 3 },
    speed = { 2, 3 },
})

dungeon.register.listener("inheritance", {
    event = "died",
    handle = function(event, run)
        if event.entity:is("miser") then
            local way = event.tile:find("way_down")
            -- fix: local tile = way and run.level:freeTileNear(event.tile) or event.tile
            local tile = way and run.level:freeTileNear(way) or event.tile
            run.level:spawn("gold", tile, { amount = 20 })
        end
    end,
})
