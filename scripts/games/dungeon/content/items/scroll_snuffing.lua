local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local REACH = 8

dungeon.register.item("scroll_snuffing", {
    name = "scroll of snuffing",
    description = "Shutters the lamp, and puts out every fire near by. All in sight but a boss "
        .. "forget {hero}, and what they were about to do.",
    glyph = "?",
    depths = { 2, 10 },
    price = 35,
    frequency = 6,
    use = function(player)
        for _, monster in ipairs(player:monstersInSight()) do
            if not monster:is("boss") then
                monster.awareness, monster.lastKnown = "wandering", nil
                monster:threaten(nil)
            end
        end
        for _, tile in ipairs(player:tile():spread(REACH)) do
            local creature = tactics.creatureOn(tile)
            tile:clear("fire")
            if creature then
                creature:removeStatus("burning")
            end
        end
        player.lamp = "shuttered"
        player.run:say("The scroll says: pff.", "good")
        player.run:sound("whoosh")
        return true
    end,
})
