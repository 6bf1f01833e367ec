local dungeon = require("dungeon")
local keg = require("things.powder_keg")

dungeon.register.item("cherry_bomb", {
    name = "cherry bomb",
    description = "Badly hurts everyone on a cell and beside it. That includes princesses.",
    glyph = "(",
    depths = { 3, 10 },
    price = 45,
    frequency = 6,
    throw = function(_, tile)
        keg.explode(tile:spread(1), "the cherry bomb")
    end,
})
