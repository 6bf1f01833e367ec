local dungeon = require("dungeon")

dungeon.register.status("poisoned", {
    name = "Poisoned",
    description = "Loses health each turn. An antidote cures it.",
    badge = "badge_poison",
    harmful = true,
    affects = function(creature)
        return not (
            creature:is("lifeless")
            or creature:is("venomous")
            or creature:wears("toadstone")
        )
    end,
    start = function(creature)
        if creature:isLit() then
            creature.run:say(("%s is poisoned!"):format(creature:theName()), "bad")
            creature.run:sound("poison", creature:tile())
        end
    end,
    tick = function(creature)
        creature:hurt(dungeon.numbers.poisonDamage, "poison")
    end,
})
