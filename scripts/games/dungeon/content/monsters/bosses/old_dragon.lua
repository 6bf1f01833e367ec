local dungeon = require("dungeon")
local keeper = require("arenas.keeper")
local marks = require("dungeon.marks")
local pumpRoom = require("arenas.pump_room")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local REST, BREATHS, FURIOUS_BREATHS, TURNS_WINDED, SHY_RANGE = 1, 3, 4, 7, 3
local MOST_NEWTS, HATCHLING_HEALTH = 1, 6
-- Each fire is out before the next lands, so that she is not walled in.
local TURNS_ALIGHT = 3
local FLAMES = {
    { "x@x" },
    { "x", "@", "x" },
}

keeper.guard("red_hot", "Red-hot", "Too hot to hurt, until there is water under him.")

dungeon.register.status("winded", {
    name = "Out of puff",
    description = "Has no fire left for now, and comes in close to bite.",
    badge = "badge_anger",
})

local breathe = Moves.custom("breathe", function(drake)
    local tiles = marks.take(drake, REST)
    for _, tile in ipairs(tiles) do
        tile:clear("water")
        tile:pour("fire", TURNS_ALIGHT)
    end
    marks.strike(drake, tiles, drake:stat("strength"), "fire", "fire")
end)

---A step that never wets his feet.
---@param cost fun(tile: Tile): integer
---@return Move
local function pickHisWay(cost)
    return Moves.custom("pickHisWay", function(drake)
        local dry = lists.filter(drake:tile():neighbors(), function(tile)
            return drake:canStep(tile)
                and keeper.isInArena(drake, tile)
                and tile:amountOf("water") == 0
        end)
        local best = lists.least(drake.random:shuffle(dry), cost)
        if best and cost(best) < cost(drake:tile()) then
            drake:step(best)
        end
    end)
end

---@param drake Monster
---@return Move
local function closeIn(drake)
    local player = drake.run.player
    if drake:canReach(player) or not keeper.isInArena(drake, drake:tile()) then
        return keeper.advance(drake)
    end
    local reach = drake.run.level:reach(player:tile())
    return pickHisWay(function(tile)
        return reach:steps(tile) or math.maxinteger
    end)
end

---@param drake Monster
---@return Move move out of the reach of every pump
local function standOff(drake)
    return pickHisWay(function(tile)
        local unease = 0
        for _, pump in ipairs(drake.fixtures) do
            unease = unease + math.max(0, SHY_RANGE - tile:rangeTo(pump:tile()))
        end
        return unease
    end)
end

keeper.strategy("old_dragon", {
    fixture = "pump",
    guard = "red_hot",
    greeting = '"Shut that door," says the Retired Dragon. "There is a draught."',
    hint = "The Dragon comes in to bite when he is out of puff. Be beside a pump then, and work "
        .. "it once he is within two steps of it.",
    tend = function(pump, drake)
        pumpRoom.drain(pump)
        if drake:exists() then
            pumpRoom.quenchIfWet(drake)
        end
    end,
    release = function()
        return breathe
    end,
    fight = function(drake, state, random)
        local breaths = state.breaths or 0
        if breaths >= (keeper.isFurious(drake) and FURIOUS_BREATHS or BREATHS) then
            state.breaths = 0
            drake:addStatus("winded", TURNS_WINDED)
            local newt = drake.sheet.health < drake.sheet.maxHealth
                and tactics.summon(drake, "ember_newt", MOST_NEWTS)
            if newt then
                newt.sheet.health = HATCHLING_HEALTH
            end
            local values = { name = drake, what = newt and "a newt" or "soot" }
            drake.run:say("{name} coughs up {what}, and bares his teeth.", "loud", values)
        end
        if drake:hasStatus("winded") or not drake:tile():sees(drake.run.player:tile()) then
            return closeIn(drake)
        elseif not marks.isReady(drake, keeper.WATCHED_RANGE) then
            return drake:canReach(drake.run.player) and Moves.towardPlayer or standOff(drake)
        end
        state.breaths = breaths + 1
        return tactics.windUp(marks.shape(drake, random:pick(FLAMES)), "{name} breathes in!")
    end,
})

keeper.monster("old_dragon", {
    name = "Retired Dragon",
    description = "He spits fire from a safe distance until he is out of puff, "
        .. "and then comes in to bite. He dreads wet feet.",
    glyph = "D",
    health = { 150, 150 },
    strength = { 15, 15 },
    speed = { 5, 5 },
    strategy = "old_dragon",
    resists = { fire = 100, steam = 100 },
    tags = { "fiery", "heedless" },
    light = 2,
    color = { 255, 120, 50 },
    attackSound = "bite",
    verbs = { "bites", "gums" },
})
