local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RANGE, REST, STRAYS = 6, 1, 2

local pelt = Moves.custom("pelt", function(tree)
    marks.strike(tree, marks.take(tree, REST), tree:stat("strength"), "thrown", "pebble")
end)

---@param tree Monster
---@param random Random
---@return Tile[] tiles the hero's and some beside it, which always leaves her one to step to
local function windfalls(tree, random)
    local target = tree.run.player:tile()
    local tiles, beside = { target }, random:shuffle(tactics.spaceBeside(target))
    for index = 1, math.min(STRAYS, #beside - 1) do
        table.insert(tiles, beside[index])
    end
    return tiles
end

tactics.strategy("pelting", function(tree, _, random)
    local player = tree.run.player
    if tree.threat then
        return pelt
    elseif tree:canReach(player) then
        return Moves.towardPlayer
    elseif player:isExposed() and marks.isReady(tree, RANGE) then
        return tactics.windUp(windfalls(tree, random), "{name} shakes a branch!")
    end
    return Moves.stay
end)

dungeon.register.monster("crab_apple", {
    name = "Crab Apple",
    description = "Throws fruit at whoever is lit, by any light, and thrashes whoever comes close. "
        .. "Go by in the dark, or light the grass.",
    glyph = "F",
    depths = { 2, 4 },
    health = { 15, 18 },
    strength = { 6, 7 },
    speed = { 2, 3 },
    strategy = "pelting",
    rooted = true,
    hearing = -15,
    resists = { fire = -200, thrown = 50 },
    tags = { "ranged", "lifeless", "in_orchard" },
    attackSound = "thud",
    frequency = 7,
    verbs = { "thrashes", "whips" },
})
