local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RANGE, REST, TURNS_GLOWING, GLOW = 4, 4, 20, 3
local SPRAY = {
    ".@.",
    "xxx",
}

---@param creature Creature
local function shine(creature)
    if creature:tile():amountOf("water") > 0 then
        creature:removeStatus("glowing")
    else
        creature.light = math.max(GLOW, creature.light)
    end
end

dungeon.register.status("glowing", {
    name = "Glowing",
    description = "Cannot hide, and is easy to hit. Water washes it off.",
    badge = "glow_worm",
    harmful = true,
    bonus = { speed = -4 },
    start = shine,
    tick = shine,
    finish = function(creature)
        creature.light = nil
    end,
})

local spray = Moves.custom("spray", function(worm)
    local tiles = marks.take(worm, REST)
    for _, victim in ipairs(marks.strike(worm, tiles, worm:stat("strength"), "thrown", "spark")) do
        victim:addStatus("glowing", TURNS_GLOWING)
    end
end)

tactics.strategy("spraying", function(worm)
    if worm.threat then
        return spray
    elseif marks.isReady(worm, RANGE) then
        return tactics.windUp(marks.shape(worm, SPRAY), "{name} raises its tail!")
    end
    return tactics.pursue(worm)
end)

dungeon.register.monster("glow_worm", {
    name = "Glow Worm",
    description = "Sprays {hero} and the way toward it. Whoever is hit shines, for all to see "
        .. "and strike, until washed.",
    glyph = "w",
    depths = { 4, 6 },
    health = { 12, 15 },
    strength = { 7, 8 },
    speed = { 3, 5 },
    strategy = "spraying",
    light = 2,
    color = { 200, 255, 110 },
    tags = { "ranged", "heedless", "in_cave" },
    attackSound = "squelch",
    frequency = 7,
    verbs = { "nibbles", "rasps" },
})
