local hazards = require("dungeon.hazards")
local proof = require("elements.proof")
local tools = require("items.kit.tools")

tools.register("tuning_fork", {
    name = "tuning fork",
    description = "Calls thunder on one cell, and on all the water that it lies in. Armour is no "
        .. "help, and everyone for twenty steps hears it.",
    recharge = 24,
    range = 5,
    area = function(player, tile)
        return proof.sparing(player, hazards.thunderArea({ tile }), "thunder")
    end,
    perform = function(player, tile)
        player.run:say("{hero} strikes the fork. The ceiling answers.")
        player.run:sound("boom")
        hazards.thunder({ tile }, 4 + player.run.level.depth, player)
        return true
    end,
})
