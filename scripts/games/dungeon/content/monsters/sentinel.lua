local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local REACH, REST = 2, 2

local thrust = Moves.custom("thrust", function(sentinel)
    local line = marks.take(sentinel, REST)
    local struck = marks.swing(sentinel, line, "spark")
    -- The farther first, to make room for the nearer.
    for index = #struck, 1, -1 do
        if sentinel:exists() and struck[index]:exists() and not sentinel.run.result then
            shoving.shove(sentinel, struck[index])
        end
    end
end)

tactics.strategy("halberdier", function(sentinel, state)
    state.post = state.post or sentinel:tile()
    if sentinel.threat then
        return thrust
    end
    local line = marks.isReady(sentinel, REACH) and tactics.lineToPlayer(sentinel, REACH)
    return line and tactics.windUp(line, "{name} levels its halberd!")
        or tactics.guard(sentinel, state.post)
end)

dungeon.register.monster("sentinel", {
    name = "Stair Sentinel",
    description = "Never strays far from its post. Its halberd reaches two cells, and shoves. "
        .. "Step aside, or slip past in the dark.",
    glyph = "K",
    health = { 30, 30 },
    strength = { 8, 8 },
    speed = { 4, 4 },
    strategy = "halberdier",
    armour = 4,
    hearing = -2,
    resists = { thunder = -50 },
    tags = { "lifeless" },
    opensDoors = true,
    attackSound = "clank",
    verbs = { "halberds", "bashes" },
})
