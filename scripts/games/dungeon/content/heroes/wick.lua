local aiming = require("world.aiming")
local dungeon = require("dungeon")
local senses = require("world.senses")

local NIGHT_SIGHT, STARTING_OIL, DARTS = 4, 300, 3

---@param player Player
---@param tile Tile
---@return string? objection
local function objectionTo(player, tile)
    if player:isStopped("moving") then
        return "{hero} is held fast."
    elseif not aiming.canJumpTo(player, tile) then
        return "{hero} needs an empty cell that {they} could walk to."
    end
    return tile:isGlowing() and "There is too much light there." or nil
end

dungeon.register.ability("slip_away", {
    name = "Slip Away",
    description = "{hero} shutters the lamp and turns up on a dark cell nearby. Monsters look "
        .. "for {them} where {they} was, and are unaware until they find {them}.",
    sprite = "ability_slip_away",
    recharge = 15,
    range = 4,
    area = function(player, tile)
        local objection = objectionTo(player, tile)
        return { not objection and tile or nil }, objection
    end,
    perform = function(player, tile)
        local objection = objectionTo(player, tile)
        if objection then
            return aiming.refuse(player, objection)
        end
        player.run:say("{hero} is suddenly somewhere else.")
        player.run:showBurst("smoke", { player:tile() })
        player.run:sound("whoosh")
        player.lamp = "shuttered"
        senses.shakeOff(player)
        player:carry(tile)
        return true
    end,
})

dungeon.register.hero("wick", {
    name = "Wick",
    description = "A burglar, whom the long night has left with no time off. Frail, but "
        .. "{they} sees 4 cells with the lamp shuttered, and {their} steps make no "
        .. "sound.",
    sprite = "wick",
    verbs = { "coshes", "nicks", "surprises" },
    they = "he",
    them = "him",
    their = "his",
    health = 17,
    strength = 3,
    bonus = { noise = -3 },
    ability = "slip_away",
    adjust = {
        sight = function(radius)
            return math.max(radius, NIGHT_SIGHT)
        end,
    },
    start = function(player)
        player.lamp, player.oil = "shuttered", math.min(player.oil, STARTING_OIL)
        player.inventory:add("clockwork_mouse")
        player.inventory:add("dart", DARTS)
    end,
})
