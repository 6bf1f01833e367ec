local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RANGE, REST, TURNS_ASLEEP, TURNS_NODDING = 5, 4, 15, 2
local SAND = {
    "x@.",
    "xxx",
}

local sprinkle = Moves.custom("sprinkle", function(sandman)
    local run, tiles = sandman.run, marks.take(sandman, REST)
    local force = sandman:stat("strength") // 2
    for _, victim in ipairs(marks.strike(sandman, tiles, force, "thrown", "badge_sleep")) do
        if victim == run.player then
            run:say("{hero} nods off for a moment.", "bad")
            victim:addStatus("stunned", TURNS_NODDING)
        elseif not victim:is("boss") then
            victim:addStatus("asleep", TURNS_ASLEEP)
        end
    end
end)

tactics.strategy("sprinkling", function(sandman)
    local player = sandman.run.player
    if sandman.threat then
        return sprinkle
    elseif marks.isReady(sandman, RANGE) and not player:isStopped("acting") then
        return tactics.windUp(marks.shape(sandman, SAND), "{name} reaches into its sack!")
    end
    local isContent = tactics.seesPlayer(sandman, RANGE) and not sandman:canReach(player)
    return isContent and Moves.stay or tactics.pursue(sandman)
end)

dungeon.register.monster("sandman", {
    name = "Sandman",
    description = "Its sand costs {hero} two turns, and sends a monster right off. Let it fall "
        .. "on whoever is in front.",
    glyph = "W",
    depths = { 8, 10 },
    health = { 18, 21 },
    strength = { 11, 13 },
    speed = { 6, 8 },
    strategy = "sprinkling",
    resists = { water = -100 },
    tags = { "ranged", "in_crypt", "in_night" },
    opensDoors = true,
    attackSound = "whoosh",
    frequency = 7,
    verbs = { "sandbags", "tucks in" },
})
