local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local jars = require("items.kit.jars")
local proof = require("elements.proof")

local TURNS_CRACKLING = 8

dungeon.register.status("crackling", {
    name = "Crackling",
    description = "Each turn, thunder strikes every foe beside {them}. It does {them} no harm.",
    badge = "badge_haste",
    adjust = {
        harm = function(damage, _, _, type)
            return type == "thunder" and 0 or damage
        end,
    },
    on = {
        turnEnded = function(player)
            local tiles = dungeon.lists.map(player:monstersBeside(), player.tile)
            hazards.thunder(tiles, 2 + player.run.level.depth // 2, player)
        end,
    },
})

jars.register("jar_of_lightning", {
    name = "jar of lightning",
    description = "Drunk, it strikes every foe beside {hero} for 8 turns. Thrown, it strikes "
        .. "five cells hard, and all the water that they lie in.",
    use = function(player)
        player:addStatus("crackling", TURNS_CRACKLING + 1)
        player.run:say("{hero} drinks the lightning. {Their} hair has never been bigger.", "good")
        player.run:sound("drink")
        return true
    end,
    area = function(player, tile)
        return proof.sparing(player, hazards.thunderArea(tile:spread(1)), "thunder")
    end,
    throw = function(player, tile)
        player.run:sound("boom")
        hazards.thunder(tile:spread(1), 5 + 2 * player.run.level.depth, player)
    end,
})
