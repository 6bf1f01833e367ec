local dungeon = require("dungeon")
local senses = require("world.senses")

dungeon.register.campaign("dawn", {
    name = "The Dawn Lantern",
    description = "Fetch it back from depth {lastDepth}.",
    won = {
        title = "Good morning!",
        summary = "{hero} carries the Dawn Lantern home, and it is morning.",
        epilogue = "The sun comes up, looking as if it had meant to all along.\n"
            .. "The roosters take the credit. The kingdom complains that it is rather early.\n"
            .. "{hero} hangs the lantern on its hook, draws the curtains, and goes to bed.",
    },
    lost = {
        title = "The night goes on",
        summary = "{hero} was defeated by {cause} at depth {depth}.",
        epilogue = "Upstairs, the kingdom turns over and has another five minutes.",
    },
    sunrise = true,
    title = "Undercroft",
    motto = "Someone has stolen the mornings. {hero} is going down to get them.",
    cast = { "dawn_lantern", "ankle_biter", "frog", "ghost", "troll", "skeleton" },
    music = "night",
    hero = "dot",
    goal = "dawn_lantern",
    place = "main_way",
    perceive = senses.perceive,
    money = "gold",
    usualStrategy = "calm",
    rareStrategy = "nasty",
    ai = "instinct",
    heedlessTag = "heedless",
    theme = "cellar",
    opening = "open",
    wall = "none",
    hitSound = "hit",
    missSound = "miss",
    deathSound = "slain",
    pickupSound = "pickup",
    moneySound = "coins",
})
