local blows = require("items.kit.blows")
local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")

local LOUDNESS = 6

dungeon.register.ability("sling", {
    name = "Sling a stone",
    description = "A full blow on a foe in sight. Anywhere else it lights a keg, bursts a barrel "
        .. "or lures the curious.",
    sprite = "sling",
    recharge = 2,
    range = 5,
    area = function(_, tile)
        return { tile }
    end,
    perform = function(player, tile)
        local foe = blows.foeOn(tile)
        player.run:showShot("pebble", player:tile(), tile)
        player.run:sound("whoosh")
        if foe then
            player:attack(foe)
        else
            hazards.jolt(tile)
            tile:noise(LOUDNESS)
        end
        return true
    end,
})

dungeon.register.item("sling", {
    name = "sling",
    description = "Strikes from five cells off, and never runs out of stones. Against a foe "
        .. "beside {hero} it does a third less.",
    glyph = ")",
    tags = { "ranged" },
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 2 },
    enchanted = { strength = 2 },
    price = 70,
    ability = "sling",
    adjust = {
        blow = function(damage, player, _, defender)
            return defender:rangeTo(player) == 1 and damage - damage // 3 or damage
        end,
    },
})
