local aiming = require("world.aiming")
local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fights = require("world.fights")
local tactics = require("dungeon.tactics")

local REACH = 3

---@param player Player
---@param tile Tile
---@return Tile[]? line from her to there, if she can vault it
local function lineTo(player, tile)
    local here = player:tile()
    local direction = tactics.lineOf(here, tile)
    local line = direction and here:ray(direction, here:rangeTo(tile))
    return line and line[#line] == tile and aiming.canJumpTo(player, tile) and line or nil
end

dungeon.register.ability("leapfrog", {
    name = "Leapfrog",
    description = "Vault in a straight line to an empty cell, stunning whoever is underneath.",
    sprite = "lesson_leapfrog",
    recharge = 8,
    range = REACH,
    area = function(player, tile)
        return lineTo(player, tile) or {}
    end,
    perform = function(player, tile)
        local line = lineTo(player, tile)
        if not line then
            return aiming.refuse(player, "{hero} needs an empty cell, in a straight line.")
        end
        player.run:say("{hero} goes over the top.")
        player.run:sound("whoosh")
        for _, foe in ipairs(fights.foesOn(line)) do
            crashes.stagger(foe)
        end
        player:carry(tile)
        return true
    end,
})

dungeon.register.lesson("leapfrog", {
    name = "Leapfrog",
    description = "Every 8 turns {hero} can vault up to 3 cells in a straight line, and stuns "
        .. "whoever {they} goes over.",
    sprite = "lesson_leapfrog",
    tags = { "step" },
    depths = { 2, 10 },
    ability = "leapfrog",
})
