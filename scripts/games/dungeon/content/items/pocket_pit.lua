local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

dungeon.register.item("pocket_pit", {
    name = "pocket pit",
    description = "Unrolls into a real pit, on bare floor with room to walk round it. The "
        .. "shoving is up to {hero}.",
    glyph = "(",
    depths = { 1, 9 },
    price = 30,
    frequency = 5,
    area = function(_, tile)
        return { tile }
    end,
    throw = function(player, tile)
        if dungeon.placement.canBlock(tile) then
            tile.level:spawn("pit", tile)
            player.run:say("The pit unrolls, and goes all the way down.", "good")
        else
            tactics.drop(tile, "pocket_pit")
            player.run:say("The pit has no room to unroll there.", "quiet")
        end
    end,
})
