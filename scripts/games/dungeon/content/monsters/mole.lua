local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local RANGE, REST, TURNS_BLINKING = 4, 2, 3

---@param mole Monster
---@return Tile? tile where it has just heard something
local function tremorOf(mole)
    local isFresh = mole.tremor and mole.run.turn - mole.tremorOn <= 1
    return isFresh and mole.tremor:rangeTo(mole:tile()) <= RANGE and mole.tremor or nil
end

dungeon.register.ai("listening", {
    think = function(mole)
        if tremorOf(mole) then
            mole.awareness, mole.lastKnown = "aware", mole.tremor
        end
    end,
    notice = function(mole, state, event)
        instinct.notice(mole, state, event)
        if event.type == "heard" and event.entity == mole and event.tile ~= mole:tile() then
            mole.tremorBefore = mole.tremor
            mole.tremor, mole.tremorOn = event.tile, mole.run.turn
        end
    end,
})

local erupt = Moves.custom("erupt", function(mole)
    local tiles = marks.take(mole, REST)
    marks.strike(mole, tiles, 2 * mole:stat("strength"), "blow", "rubble")
    local hill = lists.find(tiles, function(tile)
        return tile:isEmpty()
    end)
    if hill and mole:exists() and not mole:isStopped("moving") then
        mole:carry(hill)
    end
    if mole:exists() then
        mole:addStatus("stunned", TURNS_BLINKING)
    end
end)

---@param mole Monster
---@param tremor Tile
---@return Tile[] tiles that one, and the next if the noise is on the move
local function aimAt(mole, tremor)
    local heading = mole.tremorBefore and tactics.lineOf(mole.tremorBefore, tremor)
    return marks.inReach(mole, { tremor, heading and tremor:neighbor(heading) or nil })
end

tactics.strategy("tunnelling", function(mole)
    local tremor = mole.run.turn >= (mole.readyOn or 0) and tremorOf(mole)
    if mole.threat then
        return erupt
    end
    local tiles = tremor and aimAt(mole, tremor) or {}
    return tiles[1] and tactics.windUp(tiles, "{name} starts to dig!") or tactics.pursue(mole)
end)

dungeon.register.monster("mole", {
    name = "Mole",
    description = "Blind. It comes up under the last noise, or just ahead of footsteps, and then "
        .. "sits blinking. Zigzag, or hit its friend.",
    glyph = "r",
    depths = { 3, 6 },
    health = { 12, 15 },
    strength = { 6, 7 },
    speed = { 6, 8 },
    strategy = "tunnelling",
    ai = "listening",
    sight = 0,
    hearing = 4,
    scent = 1,
    tags = { "heedless", "in_orchard", "in_cave" },
    attackSound = "thud",
    frequency = 6,
    verbs = { "claws", "shovels" },
})
