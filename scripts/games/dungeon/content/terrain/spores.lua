local dungeon = require("dungeon")
local poisoned = require("statuses.poisoned")

-- Spores that stay until they are burnt. A drifting cloud is an element.
local TURNS_POISONED = 5

dungeon.register.terrain("spores", {
    name = "cloud of spores",
    description = "Poisons whoever breathes it. It burns.",
    glyph = ";",
    tags = { "flammable" },
    obstacle = "hazard",
    harms = function(_, creature)
        return poisoned.isVulnerable(creature)
    end,
    stay = function(_, creature)
        creature:addStatus("poisoned", TURNS_POISONED)
    end,
})

-- A save from release 0.1 may be waiting for this.
dungeon.register.listener("spores_settle", {
    event = "spores:settle",
    handle = function(event)
        if event.cloud:exists() then
            event.cloud:remove()
        end
    end,
})
