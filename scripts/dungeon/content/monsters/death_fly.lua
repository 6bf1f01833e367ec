local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local dart = Moves.custom("dart", function(fly)
    local wasBeside = fly:canReach(fly.run.player)
    Moves.towardPlayer.perform(fly)
    if not wasBeside and fly:exists() then
        Moves.towardPlayer.perform(fly)
    end
end)

tactics.strategy("darting", function(fly)
    return fly:rangeTo(fly.run.player) <= dungeon.numbers.noticeRange and dart or Moves.random
end)

dungeon.register.monster("death_fly", {
    name = "Death Fly",
    description = "Venomous, and flies two cells a turn. There is no outrunning it, so meet it.",
    glyph = "d",
    depths = { 5, 8 },
    health = { 10, 13 },
    strength = { 6, 8 },
    speed = { 9, 10 },
    strategy = "darting",
    ai = "venomous",
    tags = { "venomous", "flying", "heedless" },
    attackSound = "buzz",
    frequency = 7,
    verbs = { "jabs", "stings" },
})
