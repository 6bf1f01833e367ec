local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local RANGE, REST = 6, 1
local LEAPS = {
    ".x.x.",
    "x...x",
    "..^..",
    "x...x",
    ".x.x.",
}

---@param from Tile
---@param to Tile
---@return boolean
local function isKnightsMove(from, to)
    return math.abs((from.x - to.x) * (from.y - to.y)) == 2
end

local trample = Moves.custom("trample", function(mare)
    marks.swing(mare, marks.take(mare, REST), "spark")
end)

---@param tile Tile
---@return Move
local function leapTo(tile)
    return Moves.custom("leap", function(mare)
        mare.run:sound("thud", tile)
        mare:carry(tile)
    end)
end

---@param mare Monster
---@param landings Tile[]
---@return Tile? tile one from which it would have the hero in check
local function vantageAmong(mare, landings)
    local target = mare.run.player:tile()
    return lists.find(landings, function(tile)
        return tile:isEmpty() and isKnightsMove(tile, target) and tile:sees(target)
    end)
end

tactics.strategy("knightly", function(mare)
    if mare.threat then
        return trample
    elseif not marks.isReady(mare, RANGE) or mare:isStopped("moving") then
        return tactics.pursue(mare)
    end
    local landings = marks.shape(mare, LEAPS)
    if lists.indexOf(landings, mare.run.player:tile()) then
        return tactics.windUp(landings, "{name} rears up. Check!")
    end
    local vantage = vantageAmong(mare, landings)
    return vantage and leapTo(vantage) or tactics.pursue(mare)
end)

dungeon.register.monster("nightmare", {
    name = "Nightmare",
    description = "Leaps and tramples as a chess knight does, over friends and pits alike. Step "
        .. "toward it: a miss leaves it reeling.",
    glyph = "K",
    depths = { 8, 10 },
    health = { 26, 30 },
    strength = { 13, 15 },
    speed = { 7, 9 },
    strategy = "knightly",
    light = 1,
    color = { 200, 150, 255 },
    tags = { "in_crypt", "in_night" },
    attackSound = "thud",
    frequency = 7,
    verbs = { "kicks", "bites" },
})
