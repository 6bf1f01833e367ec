local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local REACH, REST, DISTRACTION = 2, 2, 0.3

local swoop = Moves.custom("swoop", function(bat)
    local line = marks.take(bat, REST)
    local last = not bat:isStopped("moving") and line[#line]
    marks.swing(bat, line, "spark")
    if last and last:isEmpty() and bat:exists() then
        bat:carry(last)
    end
end)

tactics.strategy("swooping", function(bat, _, random)
    if bat.threat then
        return swoop
    end
    local line = marks.isReady(bat, REACH)
        and tactics.lineToPlayer(bat, bat:rangeTo(bat.run.player) + 1)
    if line then
        return tactics.windUp(line, "{name} folds its wings to swoop!")
    end
    return not bat:isUnaware() and random:chance(DISTRACTION) and Moves.random
        or tactics.pursue(bat)
end)

dungeon.register.monster("bat", {
    name = "Bat",
    description = "Blind, but hears every footstep. It swoops in a straight line, so step aside. "
        .. "A dart never misses.",
    glyph = "b",
    depths = { 1, 4 },
    health = { 4, 6 },
    strength = { 2, 3 },
    speed = { 8, 10 },
    strategy = "swooping",
    sight = 0,
    hearing = 5,
    scent = 2,
    tags = { "flying", "heedless", "in_cellar", "in_cave" },
    attackSound = "screech",
    frequency = 8,
    verbs = { "nicks", "swoops at" },
})
