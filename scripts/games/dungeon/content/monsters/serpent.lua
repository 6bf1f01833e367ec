local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local TURNS_HELD, REST = 3, 3

tactics.ai("coiling", function(serpent, _, event)
    local victim = tactics.victimOf(event, serpent)
    if victim then
        victim:addStatus("held", TURNS_HELD)
    end
end)

local crush = Moves.custom("crush", function(serpent)
    marks.swing(serpent, marks.take(serpent, REST), "badge_held")
end)

tactics.strategy("constricting", function(serpent)
    if serpent.threat then
        return crush
    elseif serpent.run.player:hasStatus("held") and marks.isReady(serpent, 1) then
        return tactics.windUp(marks.shape(serpent, { "@" }), "{name} tightens its coils!")
    end
    return tactics.pursue(serpent)
end)

dungeon.register.monster("serpent", {
    name = "Serpent",
    description = "Tastes the air, so the dark is no help. Its bite holds {hero} for the squeeze "
        .. "that follows: shove it off.",
    glyph = "z",
    depths = { 6, 9 },
    health = { 24, 30 },
    strength = { 11, 13 },
    speed = { 7, 9 },
    strategy = "constricting",
    ai = "coiling",
    scent = 4,
    hearing = -3,
    tags = { "heedless", "in_cave", "in_cistern", "in_crypt" },
    attackSound = "bite",
    frequency = 8,
    verbs = { "squeezes", "bites" },
})
