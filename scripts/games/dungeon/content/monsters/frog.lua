local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local TONGUE, REST = 4, 2

---@param tile Tile
---@return Entity?
local function morselOn(tile)
    return tactics.creatureOn(tile)
        or dungeon.lists.find(tile:contents(), function(thing)
            return thing:definition().rolls
        end)
end

local reelIn = Moves.custom("reelIn", function(frog)
    local tile = dungeon.lists.find(marks.take(frog, REST), morselOn)
    local morsel = tile and morselOn(tile)
    if not (tile and morsel) then
        return frog.run:sound("squelch", frog:tile())
    elseif tile:isLit() then
        frog.run:say("The tongue sticks to {name}!", "loud", { name = morsel })
    end
    if morsel:is("creature") then
        morsel = marks.strike(frog, { tile }, frog:stat("strength"), "blow")[1]
    end
    if morsel and frog:exists() then
        shoving.pull(frog, morsel)
    end
end)

tactics.strategy("angler", function(frog)
    if frog.threat then
        return reelIn
    end
    local hasRoom = frog:rangeTo(frog.run.player) > 1
    local line = hasRoom and marks.isReady(frog, TONGUE) and tactics.lineToPlayer(frog, TONGUE)
    return line and tactics.windUp(line, "{name} takes aim with its tongue.")
        or tactics.pursue(frog)
end)

dungeon.register.monster("frog", {
    name = "Giant Frog",
    description = "Its tongue reels in the first thing in line, over whatever lies between. It is "
        .. "not fussy: try it with a keg.",
    glyph = "f",
    depths = { 3, 5 },
    health = { 15, 19 },
    strength = { 8, 10 },
    speed = { 3, 5 },
    strategy = "angler",
    attackSound = "squelch",
    tags = { "heedless", "in_cellar", "in_orchard", "in_cistern" },
    verbs = { "chomps", "gums" },
})
