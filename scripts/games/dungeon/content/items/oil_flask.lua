local dungeon = require("dungeon")

dungeon.register.item("oil_flask", {
    name = "flask of oil",
    description = "Fills the lamp when it runs dry. Thrown, it makes a slick that is waiting for "
        .. "a flame.",
    glyph = "!",
    price = 20,
    area = function(_, tile)
        return tile:spread(1)
    end,
    throw = function(_, tile)
        for _, near in ipairs(tile:spread(1)) do
            near:pour("oil", near == tile and 100 or 30)
        end
    end,
})
