local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local REACH, REST = 2, 8

tactics.ai("bursting", function(_, _, event)
    if event.type == "died" and event.damageType ~= "fire" then
        hazards.releaseSpores(event.tile)
    end
end)

local puff = Moves.custom("puff", function(puffball)
    local tiles = marks.take(puffball, REST)
    marks.strike(puffball, tiles, puffball:stat("strength") // 2, "poison")
    for _, tile in ipairs(tiles) do
        tile:pour("spores", 4)
    end
end)

tactics.strategy("puffing", function(puffball)
    if puffball.threat then
        return puff
    elseif marks.isReady(puffball, REACH) then
        local tiles = marks.inReach(puffball, puffball:tile():spread(REACH))
        return tactics.windUp(tiles, "{name} begins to swell.")
    end
    return tactics.pursue(puffball)
end)

dungeon.register.monster("puffball", {
    name = "Puffball",
    description = "Swells for two turns and puffs out spores. It bursts into more unless it dies "
        .. "by fire. Pop it from afar, among its friends.",
    glyph = "P",
    depths = { 4, 7 },
    health = { 3, 4 },
    strength = { 5, 6 },
    speed = { 1, 2 },
    strategy = "puffing",
    ai = "bursting",
    pace = 50,
    resists = { poison = 100 },
    light = 1,
    color = { 170, 230, 120 },
    tags = { "venomous", "heedless", "in_orchard", "in_cave" },
    attackSound = "squelch",
    deathSound = "poison",
    frequency = 7,
    verbs = { "bumps", "nudges" },
})
