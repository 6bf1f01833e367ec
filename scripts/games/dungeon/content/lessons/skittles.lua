local aiming = require("world.aiming")
local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local ALLEY = 6

---@param player Player
---@param tile Tile
---@return Tile[] alley empty if there is no room beside her for the barrel
---@return DirectionName? direction
local function alleyTo(player, tile)
    local direction = tactics.lineOf(player:tile(), tile)
    local alley = direction and player:tile():ray(direction, ALLEY) or {}
    return alley[1] and alley[1]:isEmpty() and alley or {}, direction
end

dungeon.register.ability("skittles", {
    name = "Bowl",
    description = "Roll a barrel in a straight line, from an empty cell beside {hero}.",
    sprite = "lesson_skittles",
    recharge = 20,
    range = ALLEY,
    area = function(player, tile)
        return (alleyTo(player, tile))
    end,
    perform = function(player, tile)
        local alley, direction = alleyTo(player, tile)
        if not (alley[1] and direction) then
            return aiming.refuse(player, "Bowling takes a straight line, and a cell of room.")
        end
        player.run:say("{hero} happens to have a barrel.")
        tile.level:spawn("barrel", alley[1]):knock(direction, player)
        return true
    end,
})

dungeon.register.lesson("skittles", {
    name = "Skittles",
    description = "Every 20 turns {hero} can bowl a barrel, which flattens and stuns the "
        .. "first monster in line.",
    sprite = "lesson_skittles",
    tags = { "shove" },
    depths = { 2, 10 },
    ability = "skittles",
})
