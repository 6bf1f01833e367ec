local dungeon = require("dungeon")

local DAMAGE = 2

dungeon.register.status("burning", {
    name = "Burning",
    description = ("Loses %d health each turn, and lights grass. A puddle puts it out."):format(
        DAMAGE
    ),
    badge = "badge_burning",
    harmful = true,
    affects = function(creature)
        return not (creature:is("fiery") or creature:tile():find("puddle"))
    end,
    tick = function(creature)
        if creature:tile():find("flammable") then
            require("terrain.fire").ignite(creature:tile())
        end
        if creature:exists() then
            creature:hurt(DAMAGE, "fire")
        end
    end,
})
