local dungeon = require("dungeon")
local fuel = require("world.fuel")

local GLOW = 2

dungeon.register.status("burning", {
    name = "Burning",
    description = "Loses health each turn, and lights whatever will burn. Water puts it out.",
    badge = "badge_burning",
    harmful = true,
    affects = function(creature)
        return not (creature:is("fiery") or creature:tile():amountOf("water") > 0)
    end,
    start = function(creature)
        creature.light = math.max(GLOW, creature.light)
    end,
    tick = function(creature)
        if fuel.isOn(creature:tile()) then
            creature:tile():pour("fire")
        end
        creature:hurt(2 + creature.run.level.depth // 3, "fire", "fire")
    end,
    finish = function(creature)
        creature.light = nil
    end,
})
