local dungeon = require("dungeon")

-- An interaction says what happens when a mover meets what is already on a tile.
dungeon.register.interaction("newt_eats_mushrooms", {
    resident = "mushrooms",
    mover = "newt",
    enter = function(mushrooms, newt)
        mushrooms:remove()
        newt:heal(3)
        if newt:isLit() then
            newt.run:say("The newt eats the mushrooms.")
        end
    end,
})
