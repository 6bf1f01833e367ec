local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local RANGE, REST = 5, 3

local squirt = Moves.custom("squirt", function(fish)
    local run, line = fish.run, marks.take(fish, REST)
    local struck = marks.strike(fish, line, fish:stat("strength"), "water", "water")
    for _, tile in ipairs(line) do
        tile:pour("water", tile:amountOf("water") == 0 and 20 or 0)
    end
    if lists.indexOf(struck, run.player) and run.player.lamp ~= "shuttered" then
        run.player.lamp = "shuttered"
        run:say("The jet slams the lamp's shutter. {hero} will have to turn it up again.", "bad")
    end
end)

tactics.strategy("squirting", function(fish)
    if fish.threat then
        return squirt
    end
    local isTempted = fish.run.player.lamp ~= "shuttered" and marks.isReady(fish, RANGE)
    local line = isTempted and tactics.lineToPlayer(fish, RANGE)
    return line and tactics.windUp(line, "{name} purses its lips!") or tactics.pursue(fish)
end)

dungeon.register.monster("spitfish", {
    name = "Spitfish",
    description = "Cannot see a lamp without spitting at it. The jet shuts the lamp, and leaves "
        .. "a line of water for thunder to follow.",
    glyph = "q",
    depths = { 4, 6 },
    health = { 13, 16 },
    strength = { 8, 9 },
    speed = { 5, 7 },
    strategy = "squirting",
    resists = { water = 100, thunder = -50 },
    tags = { "ranged", "heedless", "in_cistern" },
    attackSound = "splash",
    frequency = 9,
    verbs = { "slaps", "gums" },
})
