local aiming = require("world.aiming")
local dungeon = require("dungeon")
local fights = require("world.fights")

---@param player Player
---@return boolean
local function isCross(player)
    return 2 * player.sheet.health <= player.sheet.maxHealth
end

dungeon.register.lesson("tantrum", {
    name = "Tantrum",
    description = "At half health or less, {hero}'s blows never miss, and shove whoever they "
        .. "hit.",
    sprite = "lesson_tantrum",
    tags = { "blow", "shove" },
    depths = { 2, 10 },
    adjust = {
        aim = function(chance, player)
            return isCross(player) and 100 or chance
        end,
    },
    on = {
        hurt = function(player, event)
            local foe = isCross(player) and fights.survivorOf(event, player)
            if foe then
                foe:knock(aiming.bearing(player:tile(), foe:tile()), player)
            end
        end,
    },
})
