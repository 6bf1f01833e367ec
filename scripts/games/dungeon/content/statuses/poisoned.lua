local dungeon = require("dungeon")

---@param creature Creature
---@return boolean
local function isVulnerable(creature)
    return not (creature:is("lifeless") or creature:is("venomous") or creature:wears("toadstone"))
end

dungeon.register.status("poisoned", {
    name = "Poisoned",
    description = "Loses health each turn. An antidote cures it.",
    badge = "badge_poison",
    harmful = true,
    affects = isVulnerable,
    start = function(creature)
        if creature:isLit() then
            creature.run:say("{name} is poisoned!", "bad", { name = creature })
            creature.run:sound("poison", creature:tile())
        end
    end,
    tick = function(creature)
        creature:hurt(dungeon.numbers.poisonDamage, "poison", "poison")
    end,
})

return { isVulnerable = isVulnerable }
