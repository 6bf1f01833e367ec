local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local EARSHOT, REST = 2, 4
local WAIL = {
    "..x..",
    ".x.x.",
    "x.^.x",
    ".x.x.",
    "..x..",
}

local drift = Moves.custom("drift", function(ghost)
    local here, goal = ghost:tile(), ghost.run.player:tile()
    local nearer = dungeon.lists.filter(here:neighbors(), function(tile)
        return tile:isEmpty() and tile:rangeTo(goal) < here:rangeTo(goal)
    end)
    -- With only a wall between them, it comes round to her side of it.
    local tile = ghost.random:pick(here:rangeTo(goal) == 1 and tactics.spaceBeside(goal) or nearer)
    if tile then
        tile:moveEntity(ghost)
    else
        Moves.towardPlayer.perform(ghost)
    end
end)

local wail = Moves.custom("wail", function(ghost)
    marks.strike(ghost, marks.take(ghost, REST), 3 * ghost:stat("strength") // 2, "blow", "spark")
end)

tactics.strategy("drifting", function(ghost)
    if ghost.threat then
        return wail
    elseif ghost:rangeTo(ghost.run.player) == EARSHOT and marks.isReady(ghost, EARSHOT) then
        return tactics.windUp(marks.shape(ghost, WAIL), "{name} draws what would be a breath!")
    end
    local move = tactics.pursue(ghost)
    return move == Moves.towardPlayer and not ghost:canReach(ghost.run.player) and drift or move
end)

dungeon.register.monster("ghost", {
    name = "Ghost",
    description = "Smells {hero} through walls, and drifts through thin ones. Darts go through "
        .. "it. Its wail spares whoever is right beside it.",
    glyph = "G",
    depths = { 7, 10 },
    health = { 18, 22 },
    strength = { 12, 14 },
    speed = { 9, 11 },
    strategy = "drifting",
    scent = 8,
    resists = { thrown = 100 },
    light = 1,
    color = { 150, 200, 255 },
    tags = { "ghostly", "lifeless", "flying", "heedless", "in_crypt", "in_night" },
    attackSound = "wail",
    frequency = 8,
    verbs = { "chills", "haunts" },
})
