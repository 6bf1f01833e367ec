local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fights = require("world.fights")
local lamp = require("world.lamp")

local RANGE, OIL = 4, 15

dungeon.register.lesson("dazzle", {
    name = "Dazzle",
    description = "Turning the lamp up to bright stuns every monster within 4 cells that has "
        .. "eyes and is not braced. Each flash takes 15 oil.",
    sprite = "lesson_dazzle",
    tags = { "light", "dark" },
    depths = { 2, 10 },
    on = {
        ["lamp:set"] = function(player)
            local here = player:tile()
            local dazzled = dungeon.lists.filter(here:creaturesWithin(RANGE), function(creature)
                local hasEyes = fights.isFoe(creature) and creature:definition().sight ~= 0
                return hasEyes and here:sees(creature:tile())
            end)
            if #dazzled == 0 or not lamp.isBright(player) then
                return
            end
            player.run:say("The lamp flares.", "loud")
            player.run:showBurst("spark", dungeon.lists.map(dazzled, player.tile))
            lamp.burn(player, OIL)
            for _, monster in ipairs(dazzled) do
                crashes.stagger(monster)
            end
        end,
    },
})
