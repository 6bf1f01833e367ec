local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local SMALLEST_TO_SPLIT, SPILL = 6, 60

tactics.ai("splitting", function(jelly, _, event)
    local isStruck = event.type == "attacked" and event.defender == jelly and event.damage
    local left = isStruck and jelly.sheet.health - event.damage or 0
    local tile = left >= SMALLEST_TO_SPLIT and jelly.random:pick(tactics.spaceBeside(jelly:tile()))
    if tile then
        local twin = jelly.run.level:spawn("jelly", tile, { isSummoned = true, spotted = true })
        twin.sheet.health, jelly.sheet.health = left // 2, jelly.sheet.health - left // 2
        twin.sheet.maxHealth = math.max(twin.sheet.maxHealth, twin.sheet.health)
        jelly.run:say("The Blue Jelly splits in two.")
    elseif event.type == "died" then
        event.tile:pour("water", SPILL)
    end
end)

dungeon.register.monster("jelly", {
    name = "Blue Jelly",
    description = "Splits when it is struck and has room to, and ends as a puddle. Fight it in a "
        .. "tunnel, or use fire or thunder.",
    glyph = "j",
    depths = { 4, 7 },
    health = { 24, 30 },
    strength = { 9, 10 },
    speed = { 2, 4 },
    strategy = "nasty",
    ai = "splitting",
    resists = { shove = 50, thunder = -100 },
    tags = { "heedless", "in_cistern" },
    attackSound = "squelch",
    frequency = 7,
    verbs = { "wobbles at", "engulfs" },
})
