local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")

local lists = dungeon.lists

dungeon.register.item("cherry_bomb", {
    name = "cherry bomb",
    description = "Badly hurts everyone on a cell and beside it, {hero} included. It sets off "
        .. "kegs, barrels and oil, and leaves smoke.",
    glyph = "(",
    depths = { 3, 10 },
    price = 45,
    frequency = 6,
    area = function(_, tile)
        local blast = tile:spread(1)
        local beyond = lists.filter(
            hazards.fireArea(lists.filter(blast, hazards.isFuel)),
            function(burnt)
                return not lists.indexOf(blast, burnt)
            end
        )
        return lists.extend(blast, beyond)
    end,
    throw = function(player, tile)
        hazards.explode(tile:spread(1), "the cherry bomb", player)
        tile:pour("smoke", 20)
    end,
})
