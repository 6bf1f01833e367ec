local dungeon = require("dungeon")

dungeon.register.thing("puddle", {
    name = "puddle",
    description = "Harmless, unless you are a shoe.",
    glyph = "~",
    flat = true,
    depths = { 1, 10 },
    frequency = 14,
})

dungeon.register.interaction("soak_shoes", {
    resident = "puddle",
    mover = "player",
    stay = function(_, player)
        local run, shoes = player.run, player.inventory:find("fine_shoes")
        if not (shoes and shoes.worn) then
            return
        end
        shoes.points = shoes.points - dungeon.numbers.puddleWear
        run:sound("splash")
        if shoes.points > 0 then
            run:say(("The puddle soaks Dot's fine shoes (%d left)."):format(shoes.points), "bad")
        else
            player.inventory:spend("fine_shoes")
            run:say("The fine shoes fall apart.", "bad")
        end
    end,
})
