local hazards = require("dungeon.hazards")
local lamp = require("world.lamp")
local tools = require("items.kit.tools")

local OIL = 10

tools.register("burning_glass", {
    name = "burning glass",
    description = "Gathers the lamp's light on one cell, and sets it on fire. The lamp must be "
        .. "bright, and it costs 10 oil.",
    recharge = 22,
    range = 6,
    area = function(_, tile)
        return hazards.fireArea({ tile })
    end,
    perform = function(player, tile)
        if player.lamp ~= "bright" or player.oil == 0 then
            return tools.refuse(player, "The glass needs a bright lamp.")
        end
        player.run:say("{hero} holds the glass very still.")
        player.run:showShot("spark", player:tile(), tile)
        lamp.burn(player, OIL)
        hazards.ignite(tile)
        return true
    end,
})
