local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local SIGHT, TURNS_PER_RITE, HEALING, MOST_SHADES = 6, 3, 10, 2
local REST, TURNS_PER_ESCAPE = 5, 8
local CANDLES = { "xx@xx" }

---@param priest Monster
---@return Creature[] flock the other monsters that it can see
local function flockOf(priest)
    return lists.filter(priest:tile():creaturesWithin(SIGHT), function(other)
        return other ~= priest and not other:isFriendly() and priest:tile():sees(other:tile())
    end)
end

local rite = Moves.custom("rite", function(priest)
    local run = priest.run
    local patient = lists.find(flockOf(priest), function(other)
        return other.sheet.health < other.sheet.maxHealth
    end)
    run:sound("magic", priest:tile())
    if patient then
        run:showShot("spark", priest:tile(), patient:tile())
        run:say("{name} mends {patient}.", nil, { name = priest, patient = patient })
        patient:heal(HEALING)
    else
        tactics.summon(priest, "shade", MOST_SHADES)
    end
end)

local lightCandles = Moves.custom("lightCandles", function(priest)
    local row = marks.take(priest, REST)
    marks.strike(priest, row, priest:stat("strength") // 2, "fire")
    for _, tile in ipairs(row) do
        hazards.ignite(tile)
    end
end)

---@param priest Monster
---@param state table
---@return Move? move that puts one of its flock in its place
local function escape(priest, state)
    local run = priest.run
    local isFree = run.turn >= (state.nextEscape or 0) and not priest:isStopped("moving")
    local standIn = isFree
        and priest:course("north")
        and lists.find(flockOf(priest), function(other)
            return other:rangeTo(run.player) > 1 and other:course("north")
        end)
    if not standIn then
        return nil
    end
    state.nextEscape = run.turn + TURNS_PER_ESCAPE
    return Moves.custom("escape", function()
        run:say("{name} changes places with {other}.", nil, { name = priest, other = standIn })
        run:sound("magic", priest:tile())
        shoving.swap(priest, standIn)
    end)
end

tactics.strategy("priest", function(priest, state)
    if priest.threat then
        return lightCandles
    elseif not tactics.seesPlayer(priest, SIGHT) then
        return tactics.pursue(priest)
    end
    state.turns = (state.turns or 0) + 1
    if state.turns % TURNS_PER_RITE == 1 then
        return rite
    elseif priest:canReach(priest.run.player) then
        return escape(priest, state) or Moves.towardPlayer
    elseif marks.isReady(priest, SIGHT) then
        return tactics.windUp(marks.shape(priest, CANDLES), "{name} sets out a row of candles!")
    end
    return Moves.stay
end)

dungeon.register.monster("candle_priest", {
    name = "Candle Priest",
    description = "Mends its friends, calls up shades, and swaps with either when cornered. Step "
        .. "forward out of its row of fire, and get it first.",
    glyph = "V",
    depths = { 8, 10 },
    health = { 13, 16 },
    strength = { 6, 8 },
    speed = { 5, 6 },
    light = 3,
    color = { 255, 200, 120 },
    resists = { fire = 100 },
    tags = { "ranged", "fiery", "in_crypt", "in_night" },
    strategy = "priest",
    opensDoors = true,
    frequency = 6,
    verbs = { "drips on", "scalds" },
})
