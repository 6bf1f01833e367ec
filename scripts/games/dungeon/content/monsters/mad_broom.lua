local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local REST = 1
local SWEEP = {
    "xxx",
    ".^.",
}
local RIGHT_OF = { north = "east", east = "south", south = "west", west = "north" }

local sweep = Moves.custom("sweep", function(broom)
    local tiles = marks.take(broom, REST)
    for _, victim in ipairs(marks.strike(broom, tiles, broom:stat("strength"), "blow", "spark")) do
        if broom:exists() and victim:exists() and not broom.run.result then
            victim:knock(broom.sweepsToward, broom)
        end
    end
end)

tactics.strategy("sweeping", function(broom)
    local player = broom.run.player
    if broom.threat then
        return sweep
    elseif marks.isReady(broom, 1) then
        broom.sweepsToward = RIGHT_OF[broom:tile():directionTo(player:tile())]
        return tactics.windUp(marks.shape(broom, SWEEP), "{name} draws back to sweep!")
    end
    return broom:canReach(player) and Moves.stay or tactics.pursue(broom)
end)

dungeon.register.monster("mad_broom", {
    name = "Mad Broom",
    description = "Sweeps all that is before it to its right, into whatever is there. For once, "
        .. "a corridor is the wrong place. Kindling.",
    glyph = "l",
    depths = { 2, 3 },
    health = { 8, 10 },
    strength = { 2, 3 },
    speed = { 4, 6 },
    strategy = "sweeping",
    resists = { fire = -100 },
    tags = { "lifeless", "in_cellar" },
    attackSound = "whoosh",
    frequency = 7,
    verbs = { "swats" },
})
