local aiming = require("world.aiming")
local dungeon = require("dungeon")

dungeon.register.lesson("dominoes", {
    name = "Dominoes",
    description = "Whoever or whatever {hero} shoves a monster into is shoved on in its turn, "
        .. "and so on down the line.",
    sprite = "lesson_dominoes",
    tags = { "shove" },
    depths = { 2, 10 },
    on = {
        ["shove:crash"] = function(player, event)
            local struck = event.obstacle
            if
                event.source == player
                and struck.kind
                and struck ~= player
                and event.mover:exists()
            then
                struck:knock(aiming.bearing(event.mover:tile(), struck:tile()), player)
            end
        end,
    },
})
