local dungeon = require("dungeon")
local gusts = require("items.kit.gusts")
local tools = require("items.kit.tools")

local LOUDNESS = 12

dungeon.register.ability("stamp", {
    name = "Stamp",
    description = "Shoves everything beside {hero} at once. The whole corridor hears it.",
    sprite = "hobnail_boots",
    recharge = 20,
    area = function(player)
        return { table.unpack(player:tile():spread(1), 2) }
    end,
    perform = function(player)
        local here = player:tile()
        player.run:say("{hero} stamps {their} foot.")
        player.run:sound("thud")
        gusts.blow(here, here:spread(1), player)
        here:noise(LOUDNESS, player)
        return true
    end,
})

dungeon.register.item("hobnail_boots", {
    name = "hobnail boots",
    description = "{Hero} can stamp, which shoves everything beside {them} at once. They clatter.",
    glyph = "[",
    depths = { 1, 10 },
    slot = "feet",
    bonus = { armour = 1, noise = 2 },
    enchanted = { armour = 1 },
    price = 55,
    frequency = 3,
    ability = "stamp",
    adjust = { recharge = tools.hurry("stamp") },
})
