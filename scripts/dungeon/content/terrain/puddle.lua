local dungeon = require("dungeon")

dungeon.register.terrain("puddle", {
    name = "puddle",
    description = "Puts out fire. Harmless, unless you are a shoe.",
    glyph = "~",
    depths = { 1, 10 },
    frequency = 14,
    stay = function(_, creature)
        creature:removeStatus("burning")
        if not creature:wears("fine_shoes") then
            return
        end
        local run, shoes = creature.run, creature.inventory:find("fine_shoes")
        shoes.points = shoes.points - dungeon.numbers.puddleWear
        run:sound("splash")
        if shoes.points > 0 then
            run:say(("The puddle soaks Dot's fine shoes (%d left)."):format(shoes.points), "bad")
        else
            creature.inventory:spend("fine_shoes")
            run:say("The fine shoes fall apart.", "bad")
        end
    end,
})
