local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RANGE, REST = 6, 4
local SONG = {
    "x@x",
    ".x.",
}

local changePlaces = Moves.custom("changePlaces", function(nixie)
    local tiles = marks.take(nixie, REST)
    local partner = marks.strike(nixie, tiles, nixie:stat("strength") // 2, "water", "spark")[1]
    local isFree = partner and nixie:exists() and not nixie:isStopped("moving")
    if isFree and shoving.swap(nixie, partner) then
        nixie.run:say("{name} changes places with {other}.", nil, { name = nixie, other = partner })
    end
end)

tactics.strategy("luring", function(nixie)
    if nixie.threat then
        return changePlaces
    elseif nixie:rangeTo(nixie.run.player) > 2 and marks.isReady(nixie, RANGE) then
        return tactics.windUp(marks.shape(nixie, SONG), "{name} sings that the water is lovely!")
    end
    return tactics.pursue(nixie)
end)

dungeon.register.monster("nixie", {
    name = "Nixie",
    description = "Changes places with whoever its song falls on, and it keeps bad company. Step "
        .. "back, or accept the lift.",
    glyph = "N",
    depths = { 4, 6 },
    health = { 13, 16 },
    strength = { 9, 10 },
    speed = { 7, 9 },
    strategy = "luring",
    tags = { "aquatic", "in_cistern" },
    attackSound = "splash",
    frequency = 7,
    verbs = { "ducks", "pinches" },
})
