local dungeon = require("dungeon")
local fights = require("world.fights")
local shoving = require("dungeon.shoving")

dungeon.register.lesson("bustle", {
    name = "Bustle",
    description = "A monster that hurts {hero} from beside {them} bounces off, as if shoved. "
        .. "Crashes do {them} no harm.",
    sprite = "lesson_bustle",
    tags = { "shove" },
    depths = { 2, 10 },
    resists = { shove = 100 },
    on = {
        hurt = function(player, event)
            if event.entity == player and fights.isFoe(event.source) then
                player.run:after(0, { type = "bustle:bounce", foe = event.source })
            end
        end,
        -- Only once it has finished its move.
        ["bustle:bounce"] = function(player, event)
            local foe = event.foe
            if fights.isFoe(foe) and player:canReach(foe) and foe:course("north") then
                shoving.shove(player, foe)
            end
        end,
    },
})
