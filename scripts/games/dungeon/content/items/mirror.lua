local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")
local tools = require("items.kit.tools")

tools.register("mirror", {
    name = "swapping mirror",
    description = "{Hero} changes places with whoever looks into it. Best used from a marked "
        .. "cell, a fire or a crowd.",
    recharge = 20,
    range = 6,
    area = function(_, tile)
        return { tile }
    end,
    perform = function(player, tile)
        local other = tactics.creatureOn(tile)
        if not other or other == player then
            return tools.refuse(player, "There is nobody there to look into it.")
        elseif not (tools.canVisit(player, tile) and shoving.swap(player, other)) then
            return tools.refuse(player, "The mirror clouds over. One of them cannot be moved.")
        end
        player.run:say("{hero} holds up the mirror, and is on the other side of it.", "good")
        player.run:sound("magic")
        return true
    end,
})
