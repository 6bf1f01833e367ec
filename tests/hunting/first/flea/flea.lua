-- A turn that never ends: a flea that is hurt while hemmed in looks for ever for somewhere to hop.
local dungeon = require("dungeon")

dungeon.register.ai("jumpy", {
    notice = function(flea, _, event)
        if event.type == "hurt" and event.entity == flea and flea.sheet.health > 0 then
            local tries = 0
            local tile
            repeat
                tile, tries = flea.random:pick(flea:tile():neighbors()), tries + 1
            -- fix: until tile:isEmpty() or tries > 8
            until tile:isEmpty()
            flea:shove(tile)
        end
    end,
})

dungeon.register.monster("flea", {
    name = "Flea",
    sprite = "bee",
    ai = "jumpy",
    depths = { 1, 6 },
    health = { 12, 14 },
    strength = { 1, 2 },
    speed = { 2, 3 },
})
