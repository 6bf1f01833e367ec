local dungeon = require("dungeon")

---@param creature Creature
local function soakShoes(creature)
    local run, shoes = creature.run, creature.inventory:find("fine_shoes")
    shoes.points = shoes.points - dungeon.numbers.puddleWear
    run:sound("splash")
    if shoes.points > 0 then
        run:say("The puddle soaks {hero}'s fine shoes ({points} left).", "bad", shoes)
    else
        creature.inventory:spend("fine_shoes")
        run:say("The fine shoes fall apart.", "bad")
    end
end

dungeon.register.element("water", {
    name = "water",
    description = "Puts out fire and carries thunder. Harmless, unless you are a shoe.",
    glyph = "~",
    amount = 20,
    spread = 60,
    settles = 20,
    standIns = { "puddle" },
    harms = function(creature)
        return creature:wears("fine_shoes")
    end,
    touch = function(creature)
        creature:removeStatus("burning")
        if creature:wears("fine_shoes") then
            soakShoes(creature)
        end
    end,
})

dungeon.register.reaction("water_quenches", {
    agent = "water",
    target = "fire",
    makes = { steam = 6 },
})
