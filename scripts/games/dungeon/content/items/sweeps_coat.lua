local dungeon = require("dungeon")

local SMOKE, TURNS_TO_REFILL = 7, 12

dungeon.register.item("sweeps_coat", {
    name = "sweep's coat",
    description = "A blow or a shot knocks a cloud of soot out of it, once in 12 turns. In any "
        .. "smoke, blows find {hero} half as often.",
    glyph = "[",
    depths = { 1, 10 },
    slot = "body",
    bonus = { armour = 2, stealth = 1 },
    enchanted = { armour = 1 },
    price = 70,
    adjust = {
        exposure = function(chance, player)
            return player:tile():amountOf("smoke") > 0 and chance // 2 or chance
        end,
    },
    on = {
        hurt = function(player, event, stack)
            local turn, type = player.run.turn, event.damageType
            local isStruck = event.entity == player and (type == "blow" or type == "thrown")
            if isStruck and turn >= (stack.sootyOn or 0) then
                stack.sootyOn = turn + TURNS_TO_REFILL
                for _, tile in ipairs(player:tile():spread(1)) do
                    tile:pour("smoke", SMOKE)
                end
            end
        end,
    },
})
