local dungeon = require("dungeon")

-- Dot changes places with a friend, and never strikes one.
dungeon.register.interaction("swap_with_friend", {
    resident = "friend",
    mover = "player",
    enter = function(friend, player)
        player.cameFrom:moveEntity(friend)
    end,
})

dungeon.register.interaction(
    "friend_waits",
    { resident = "player", mover = "friend", allows = false }
)

dungeon.register.listener("remember_last_tile", {
    event = "moved",
    handle = function(event, run)
        if event.entity == run.player then
            run.player.cameFrom = event.to:find("friend") and event.from or nil
        end
    end,
})

dungeon.register.interaction("friend_keeps_out_of_pit", {
    resident = "pit",
    mover = "friend",
    crash = function(_, friend)
        if friend:isLit() then
            friend.run:say(
                "{name} scrambles back from the edge, and looks hurt.",
                "quiet",
                { name = friend }
            )
        end
    end,
})
