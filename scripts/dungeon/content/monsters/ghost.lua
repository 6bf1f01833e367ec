local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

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

tactics.strategy("drifting", function(ghost)
    local move = tactics.pursue(ghost)
    return move == Moves.towardPlayer and not ghost:canReach(ghost.run.player) and drift or move
end)

dungeon.register.monster("ghost", {
    name = "Ghost",
    description = "Drifts through thin walls and shut doors. Nothing holds it, so fight in the "
        .. "open.",
    glyph = "G",
    depths = { 7, 10 },
    health = { 18, 22 },
    strength = { 12, 14 },
    speed = { 9, 11 },
    strategy = "drifting",
    tags = { "ghostly", "lifeless", "flying", "heedless" },
    attackSound = "wail",
    frequency = 8,
    verbs = { "chills", "haunts" },
})
