local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local instinct = require("dungeon.instinct")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local TURNS_BURNING, REACH, REST = 2, 2, 5
local BREATH = {
    "xxx",
    ".x.",
    ".^.",
}

---Only where the hero can see it, or a level would be ash before she came to it.
---@param newt Monster
local function meetGround(newt)
    local tile = newt:tile()
    if not newt:isLit() then
        return
    elseif tile:amountOf("water") > 0 then
        tile:pour("steam")
        newt:hurt(newt.sheet.health, "the water", "water")
    elseif hazards.isFuel(tile) then
        hazards.ignite(tile)
    end
end

dungeon.register.ai("smouldering", {
    think = meetGround,
    notice = function(newt, state, event)
        instinct.notice(newt, state, event)
        local victim = tactics.victimOf(event, newt)
        if victim then
            victim:addStatus("burning", TURNS_BURNING)
        elseif event.type == "moved" and event.from then
            meetGround(newt)
        end
    end,
})

local breathe = Moves.custom("breathe", function(newt)
    local tiles = marks.take(newt, REST)
    marks.strike(newt, tiles, newt:stat("strength") // 2, "fire")
    for _, tile in ipairs(tiles) do
        tile:pour("fire", 2)
    end
end)

tactics.strategy("fire_breathing", function(newt)
    if newt.threat then
        return breathe
    elseif marks.isReady(newt, REACH) and tactics.lineToPlayer(newt, REACH) then
        return tactics.windUp(marks.shape(newt, BREATH), "{name} takes a deep breath!")
    end
    return tactics.pursue(newt)
end)

dungeon.register.monster("ember_newt", {
    name = "Ember Newt",
    description = "Breathes fire, and lights any oil or grass that it treads on. Water is the end "
        .. "of it, and it never looks where it is going.",
    glyph = "n",
    depths = { 5, 9 },
    health = { 15, 19 },
    strength = { 8, 10 },
    speed = { 5, 7 },
    strategy = "fire_breathing",
    ai = "smouldering",
    fearless = true,
    resists = { fire = 100 },
    light = 2,
    color = { 255, 130, 50 },
    tags = { "fiery", "heedless", "in_cave", "in_forge" },
    attackSound = "flames",
    frequency = 7,
    verbs = { "singes", "scorches" },
})
