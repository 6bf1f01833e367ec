local dungeon = require("dungeon")

local TURNS = 12

dungeon.register.item("scroll_lullaby", {
    name = "scroll of lullaby",
    description = "All in sight but a boss sleep for 12 turns, or until they are hurt.",
    glyph = "?",
    depths = { 2, 10 },
    price = 40,
    frequency = 6,
    use = function(player)
        for _, monster in ipairs(player:monstersInSight()) do
            if monster:is("boss") then
                player.run:say("{name} only yawns.", nil, { name = monster })
            else
                monster:addStatus("asleep", TURNS)
                monster.statuses.asleep.isDeep = true
                monster:threaten(nil)
            end
        end
        player.run:say("{hero} sings. It is the only time that anyone has asked for more.", "good")
        player.run:sound("magic")
        return true
    end,
})
