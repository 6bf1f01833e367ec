local dungeon = require("dungeon")
local reckoning = require("reckoning")

dungeon.register.campaign("bellwether", {
    name = "Bellwether",
    description = "Lead the Alderman home, with all the sheep that you can.",
    motto = "Nine sheep have gone under the hill. Try not to count them.",
    cast = { "alderman", "sheep", "wolf_shoddy", "hill_queen", "rustler" },
    hero = "maud",
    goal = "stray_alderman", -- only for his picture, since no level has a furnisher to place it
    place = "village",
    theme = "village",
    music = "fleecing_air",
    lamp = false,
    numbers = { lastDepth = 1, lightRadius = 6, restHunterChance = 0 },
    excludes = { command = { "lamp", "kindle" }, listener = { "spoils" } },
    score = reckoning.score,
    won = {
        title = "The gate is shut",
        summary = "{hero} led the Alderman home.",
        epilogue = "{cause}",
    },
    lost = {
        title = "Gone to grass",
        summary = "{hero} was defeated by {cause}.",
        epilogue = "The sheep came home by themselves on Tuesday, and never spoke of it.",
    },
})
