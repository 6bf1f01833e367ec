local dungeon = require("dungeon")

-- Only this mod's monsters, items and levels turn up, and the shipped ones that it includes.
dungeon.register.campaign("supper", {
    name = "The Big Cheese",
    description = "Fetch it from depth {lastDepth}.",
    motto = "{hero} is hungry, and the cheese is downstairs.",
    cast = { "cheese", "slime", "bat" },
    hero = "pip",
    goal = "big_cheese",
    numbers = { lastDepth = 2 },
    lamp = false,
    includes = {
        furnisher = { "exit", "monsters" },
        monster = { "slime", "bat" },
    },
    won = {
        title = "Supper!",
        summary = "{hero} has the Big Cheese.",
        epilogue = "It will last until Thursday.",
    },
    lost = {
        title = "No supper",
        summary = "{hero} was defeated by {cause}.",
        epilogue = "There is always breakfast.",
    },
})

dungeon.register.thing("big_cheese", {
    name = "Big Cheese",
    description = "Step on it to win.",
    sprite = "cheese",
    glyph = "%",
    obstacle = "exit",
})

dungeon.register.interaction("take_the_cheese", {
    resident = "big_cheese",
    mover = "player",
    enter = function(_, player)
        player.run:finish("won")
    end,
})
