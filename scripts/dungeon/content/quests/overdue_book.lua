local dungeon = require("dungeon")
local staging = require("characters.staging")

local DEPTH, REWARD = 2, 40

local LINES = {
    asking = "A book is overdue by ninety years. It is on this floor somewhere. Do find it.",
    waiting = "Blue cover. Smells of cheese. I can wait; I have had the practice.",
    thanking = "Oh, well done! I shall waive the fine. Take these from lost property.",
    after = "Shh.",
}

dungeon.register.item("lost_book", {
    name = "lost book",
    description = "Cheeses of the Lower Kingdoms, volume 9. The Librarian wants it back.",
    glyph = "?",
})

dungeon.register.thing("librarian", {
    name = "Librarian",
    description = "An owl with a gap on her shelf. Walk into her to talk.",
    glyph = "L",
    tags = { "character" },
    obstacle = "solid",
    attracts = staging.questGiver("librarian", "overdue_book", LINES, function(player)
        return player:carries("lost_book")
    end),
})

dungeon.register.quest("overdue_book", {
    name = "The overdue book",
    description = "Find the lost book on this level, and bring it to the Librarian.",
    progress = function(run)
        return run.player:carries("lost_book") and "Dot has the book." or "Not found yet."
    end,
    notice = staging.abandonOnLeaving,
    complete = function(run)
        run.player.inventory:spend("lost_book")
        run.player:receive("scroll_polish")
        run.player:receive("gold", REWARD)
    end,
})

dungeon.register.furnisher("librarian", {
    order = 35,
    furnish = function(level, random)
        local desk = level.depth == DEPTH and staging.place(level, random, false)
        local corner = desk and staging.place(level, random, true)
        if desk and corner and corner ~= desk then
            level:spawn("librarian", desk)
            level:spawn("lost_book", corner)
        end
    end,
})
