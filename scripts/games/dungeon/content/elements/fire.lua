local dungeon = require("dungeon")
local proof = require("elements.proof")

local TURNS_BURNING = 3

dungeon.register.element("fire", {
    name = "fire",
    description = "Sets alight whoever is in it. It runs along oil and grass. Water puts it out.",
    glyph = "^",
    amount = 4,
    fade = 1,
    light = 3,
    color = { 255, 140, 50 },
    hazard = true,
    standIns = { "fire" },
    harms = function(creature)
        return not (creature:is("fiery") or proof.against(creature, "fire"))
    end,
    touch = function(creature)
        creature:addStatus("burning", TURNS_BURNING)
    end,
})

-- What is tagged "flammable" lies on its cell as this, which is how fire finds it.
dungeon.register.element("tinder", {
    name = "tinder",
    tags = { "fuel" },
    invisible = true,
    standIns = { "flammable" },
})

dungeon.register.reaction("tinder_burns", {
    agent = "fire",
    target = "tinder",
    beside = true,
    makes = { fire = 4 },
})
