local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local REACH, REST, STUFFING = 2, 1, 6
local ARMS = {
    "..x..",
    "..x..",
    "xx^xx",
    "..x..",
    "..x..",
}

dungeon.register.ai("stuffing", {
    notice = instinct.notice,
    think = function(scarecrow)
        local tile = scarecrow:tile()
        if tile:amountOf("grass") > 0 and scarecrow:heal(STUFFING) > 0 then
            tile:clear("grass")
            if scarecrow:isLit() then
                scarecrow.run:say("{name} stuffs itself with grass.", nil, { name = scarecrow })
            end
        end
    end,
})

local whirl = Moves.custom("whirl", function(scarecrow)
    marks.swing(scarecrow, marks.take(scarecrow, REST), "spark")
end)

---@param scarecrow Monster
---@return Tile? tile grass beside it, if it is in need of some
local function fodderFor(scarecrow)
    local isThin = scarecrow.sheet.health <= scarecrow.sheet.maxHealth - STUFFING
    return lists.find(isThin and tactics.spaceBeside(scarecrow:tile()) or {}, function(tile)
        return tile:amountOf("grass") > 0
    end)
end

tactics.strategy("whirling", function(scarecrow)
    if scarecrow.threat then
        return whirl
    elseif marks.isReady(scarecrow, REACH) and tactics.lineToPlayer(scarecrow, REACH) then
        return tactics.windUp(marks.shape(scarecrow, ARMS), "{name} sticks out its arms!")
    end
    local fodder = fodderFor(scarecrow)
    return fodder and Moves.towardTile(fodder) or tactics.pursue(scarecrow)
end)

dungeon.register.monster("scarecrow", {
    name = "Scarecrow",
    description = "Whirls its long arms, and mends itself with grass. Lure it onto bare earth, "
        .. "or light what it stands in.",
    glyph = "X",
    depths = { 3, 4 },
    health = { 14, 17 },
    strength = { 5, 6 },
    speed = { 3, 5 },
    strategy = "whirling",
    ai = "stuffing",
    resists = { fire = -200 },
    tags = { "lifeless", "in_orchard" },
    attackSound = "whoosh",
    frequency = 8,
    verbs = { "flails at", "slaps" },
})
