local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("encore", {
    name = "Encore",
    description = "When {hero} finishes a monster off, {they} acts again before anyone else "
        .. "does.",
    sprite = "lesson_encore",
    tags = { "blow" },
    depths = { 2, 10 },
    on = {
        died = function(player, event)
            if fights.isHerKill(event, player) then
                player:addStatus("nimble", 1)
            end
        end,
    },
})
