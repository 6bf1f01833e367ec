local dungeon = require("dungeon")

local TURNS_HELD = 4

dungeon.register.terrain("web", {
    name = "web",
    description = "Holds the next one in for a few turns. It burns.",
    glyph = "%",
    tags = { "flammable" },
    obstacle = "hazard",
    depths = { 4, 8 },
    frequency = 5,
    enter = function(web, creature)
        if creature:is("spider") or creature:is("ghostly") then
            return
        end
        web:remove()
        creature:addStatus("held", TURNS_HELD)
        if creature:isLit() then
            creature.run:say("{name} is caught in a web.", nil, { name = creature })
            creature.run:sound("squelch")
        end
    end,
})
