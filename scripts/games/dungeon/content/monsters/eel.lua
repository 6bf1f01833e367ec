local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local instinct = require("dungeon.instinct")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local RANGE, REST = 5, 3

dungeon.register.status("stranded", {
    name = "Stranded",
    description = "Out of the water it can barely bite, and is hard to miss.",
    badge = "badge_stunned",
    harmful = true,
    bonus = { strength = -7, speed = -8 },
})

---@param tile Tile
---@return boolean
local function isWet(tile)
    return tile:amountOf("water") > 0
end

dungeon.register.ai("gilled", {
    notice = instinct.notice,
    think = function(eel)
        if not isWet(eel:tile()) then
            eel:addStatus("stranded", 2)
        end
    end,
})

local discharge = Moves.custom("discharge", function(eel)
    local tiles = marks.take(eel, REST)
    marks.strike(eel, tiles, 3 * eel:stat("strength") // 2, "thunder", "spark")
end)

local swim = Moves.custom("swim", function(eel)
    local here, goal = eel:tile(), eel.run.player:tile()
    local tile = lists.find(tactics.spaceBeside(here), function(near)
        return isWet(near) and near:rangeTo(goal) < here:rangeTo(goal)
    end)
    if tile then
        Moves.towardTile(tile).perform(eel)
    end
end)

---@param eel Monster
---@return Tile[] tiles of its own water, as far as its charge carries
local function poolOf(eel)
    local here = eel:tile()
    return lists.filter(hazards.thunderArea({ here }), function(tile)
        return tile ~= here and tile:rangeTo(here) <= RANGE
    end)
end

tactics.strategy("electric", function(eel, state)
    local player = eel.run.player
    if eel.threat then
        -- A pool is wide, so it gives her two turns to leave it.
        state.isCharged = not state.isCharged
        return state.isCharged and Moves.stay or discharge
    elseif not isWet(eel:tile()) then
        return tactics.pursue(eel)
    elseif eel:isUnaware() then
        return Moves.stay
    end
    local pool = marks.isReady(eel, RANGE) and poolOf(eel) or {}
    if lists.indexOf(pool, player:tile()) then
        state.isCharged = nil
        return tactics.windUp(pool, "{name} begins to crackle!")
    end
    return eel:canReach(player) and Moves.towardPlayer or swim
end)

dungeon.register.monster("eel", {
    name = "Thunder Eel",
    description = "Crackles for two turns, and then shocks all who share its water. Keep to the "
        .. "ledge, and shove it ashore.",
    glyph = "J",
    depths = { 4, 6 },
    health = { 15, 18 },
    strength = { 10, 11 },
    speed = { 7, 9 },
    strategy = "electric",
    ai = "gilled",
    resists = { thunder = 100 },
    light = 1,
    color = { 150, 210, 255 },
    tags = { "aquatic", "in_cistern" },
    attackSound = "bite",
    frequency = 9,
    verbs = { "bites", "snaps at" },
})
