local dungeon = require("dungeon")

---@param monster Creature
---@return boolean
local function isOnGuard(monster)
    local isHampered = dungeon.lists.find(
        { "stunned", "held", "burning", "slipping" },
        function(status)
            return monster:hasStatus(status)
        end
    )
    return not (isHampered or monster.threat or monster:isUnaware() or monster:is("boss"))
end

dungeon.register.challenge("on_guard", {
    name = "On Guard",
    description = "{hero}'s blows do half to any monster but a boss, unless it is unaware, "
        .. "stunned, held, burning, slipping or busy marking cells.",
    sprite = "challenge_on_guard",
    rank = 10,
    adjust = {
        blow = function(damage, _, _, defender)
            return isOnGuard(defender) and (damage + 1) // 2 or damage
        end,
    },
})
