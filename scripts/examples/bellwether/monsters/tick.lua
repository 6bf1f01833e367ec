-- The answer is a shove: trading blows only feeds it.
local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local MOST_STRENGTH, MEAL = 6, 1

tactics.ai("gorging", function(tick, _, event)
    if tactics.victimOf(event, tick) and tick:exists() then
        tick:heal(MEAL)
        tick.sheet.strength = math.min(MOST_STRENGTH, tick.sheet.strength + 1)
    end
end)

dungeon.register.monster("tick", {
    name = "Bloated Tick",
    description = "Blows bounce off, and each bite makes it stronger. Shove it into something, "
        .. "and it pops.",
    glyph = "t",
    strategy = "nasty",
    ai = "gorging",
    health = { 9, 10 },
    strength = { 2, 2 },
    speed = { 5, 5 },
    resists = { blow = 50, shove = -500 },
    verbs = { "sips", "samples" },
    attackSound = "bite",
    deathSound = "squelch",
})
