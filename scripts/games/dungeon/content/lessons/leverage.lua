local dungeon = require("dungeon")
local fights = require("world.fights")

---@param creature Creature
---@return boolean
local function isFirm(creature)
    return creature:hasStatus("braced") or creature:definition().rooted == true
end

dungeon.register.lesson("leverage", {
    name = "Leverage",
    description = "A monster that is braced, or rooted to the spot, cannot roll with a blow: "
        .. "{hero}'s never miss it, and do half as much again.",
    sprite = "lesson_leverage",
    tags = { "shove", "blow" },
    depths = { 2, 10 },
    adjust = {
        aim = function(chance, _, _, defender)
            return isFirm(defender) and 100 or chance
        end,
        blow = function(damage, _, _, defender)
            return isFirm(defender) and fights.halfAgain(damage) or damage
        end,
    },
})
