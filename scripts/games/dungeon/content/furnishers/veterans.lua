local dungeon = require("dungeon")

-- The deeper a monster lives, the tougher it is. So one that is met on several depths keeps
-- up with the hero's enchantments, and lasts long enough to show its habit.

local numbers = dungeon.numbers

local veterans = {}

local LAST_GENTLE_DEPTH = 2
local STRENGTH_BY_DEPTH, MOST_STRENGTH = { 0, 0, 1, 1, 1, 2, 3, 3 }, 4

---@param monster Monster
function veterans.harden(monster)
    local depth, sheet = monster:tile().level:danger(), monster.sheet
    if depth > LAST_GENTLE_DEPTH then
        local extra = sheet.maxHealth * depth * numbers.toughnessPerDepth // 100
        sheet.maxHealth, sheet.health = sheet.maxHealth + extra, sheet.health + extra
        sheet.strength = sheet.strength + (STRENGTH_BY_DEPTH[depth] or MOST_STRENGTH)
    end
end

dungeon.register.furnisher("veterans", {
    order = 90,
    side = true,
    furnish = function(level)
        for _, monster in ipairs(level:entities("monster")) do
            ---@cast monster Monster
            if not (monster:is("boss") or monster:isFriendly()) then
                veterans.harden(monster)
            end
        end
    end,
})

return veterans
