local dungeon = require("dungeon")
local errands = require("quests.errands")
local pack = require("items.kit.pack")

local REWARD = 40

dungeon.register.item("lost_book", {
    name = "lost book",
    description = "Cheeses of the Lower Kingdoms, volume 9. The Librarian wants it back.",
    glyph = "?",
})

errands.register("overdue_book", {
    name = "The overdue book",
    description = "Find the lost book on the Librarian's level, and bring it back.",
    depth = 2,
    near = "librarian",
    far = { "lost_book" },
    wants = "lost_book",
    progress = function(run)
        return run.player:carries("lost_book") and "{hero} has the book." or "Not found yet."
    end,
})

errands.character("overdue_book", "librarian", {
    name = "Librarian",
    description = "An owl with a gap on the shelf. Walk into the owl to talk.",
}, {
    asking = "A book is overdue by ninety years. It is on this floor somewhere. Do find it.",
    waiting = "Blue cover. Smells of cheese. I can wait; I have had the practice.",
    ready = "That is the one! You have not been reading the notes in the margin, I hope?",
    after = "Shh.",
    isReady = function(player)
        return player:carries("lost_book")
    end,
    endings = {
        {
            label = "Hand it back unread",
            description = ("A scroll of polish and %d gold."):format(REWARD),
            sprite = "scroll_polish",
            reply = "Oh, well done! I shall waive the fine. Take these from lost property.",
            act = function(_, player)
                pack.give(player, "scroll_polish")
                player:receive("gold", REWARD)
            end,
        },
        {
            label = "Read it first",
            description = "A lesson, and no telling which. The fine is all of {their} gold.",
            sprite = "lost_book",
            reply = "Then you are the borrower of record. Turn out your pockets.",
            act = function(_, player)
                player.gold = 0
                errands.teach(player)
            end,
        },
    },
})
