local dungeon = require("dungeon")

local register, placement = dungeon.register, dungeon.placement

register.item(
    "book",
    { name = "overdue book", description = "Due back some centuries ago.", glyph = "?" }
)

register.thing("scholar", {
    name = "Scholar",
    description = "He looks as if he has lost something.",
    glyph = "L",
    obstacle = "solid",
    attracts = function(scholar, player)
        return not scholar.run:quest("overdue") or player:carries("book")
    end,
})

register.quest("overdue", {
    name = "Overdue",
    description = "Find the Scholar's book on this level, and take it back to him.",
    complete = function(run)
        run.player:receive("elixir")
    end,
})

register.interaction("talk", {
    resident = "scholar",
    mover = "player",
    allows = false,
    bump = function(_, player)
        local run = player.run
        run:startQuest("overdue")
        if player.inventory:spend("book") then
            run:completeQuest("overdue")
        else
            run:say(
                run:quest("overdue").isDone and '"Hush. I am reading."' or '"It is blue. Do hurry."'
            )
        end
    end,
})

register.furnisher("scholar", {
    order = 35,
    furnish = function(level, random)
        if level.depth ~= 1 then
            return
        end
        local tiles = level:reach(level.start):tiles()
        local desk = placement.pick(tiles, random, placement.canBlock)
        local shelf = desk
            and placement.pick(tiles, random, function(tile)
                return tile:isEmpty() and tile:room() ~= desk:room()
            end)
        if desk and shelf then
            level:spawn("scholar", desk)
            level:spawn("book", shelf)
        end
    end,
})
