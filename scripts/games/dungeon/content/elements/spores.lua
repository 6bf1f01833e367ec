local dungeon = require("dungeon")
local poisoned = require("statuses.poisoned")
local proof = require("elements.proof")

local TURNS_POISONED = 5

dungeon.register.element("spores", {
    name = "cloud of spores",
    description = "Poisons whoever breathes it. It drifts, thins out and burns.",
    glyph = ";",
    tags = { "fuel" },
    amount = 8,
    spread = 50,
    settles = 4,
    fade = 1,
    cloud = true,
    hazard = true,
    standIns = { "spores" },
    harms = function(creature)
        return poisoned.isVulnerable(creature) and not proof.against(creature, "poison")
    end,
    touch = function(creature)
        creature:addStatus("poisoned", TURNS_POISONED)
    end,
})

dungeon.register.reaction("spores_burn", {
    agent = "fire",
    target = "spores",
    beside = true,
    makes = { fire = 2 },
})
