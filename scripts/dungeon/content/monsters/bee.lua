local dungeon = require("dungeon")
local tactics = require("tactics")

tactics.ai("one_sting", function(bee, _, event)
    if tactics.victimOf(event, bee) then
        bee:hurt(bee.sheet.health, "its own sting")
    end
end)

dungeon.register.monster("bee", {
    name = "Bee",
    description = "Has one fierce sting, and dies of it. Swat it first.",
    glyph = "e",
    depths = { 2, 5 },
    health = { 2, 2 },
    strength = { 6, 8 },
    speed = { 6, 7 },
    strategy = "nasty",
    ai = "one_sting",
    tags = { "flying", "heedless" },
    attackSound = "buzz",
    frequency = 6,
    pack = { 1, 2 },
    verbs = { "stings" },
})
