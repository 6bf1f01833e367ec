local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local keeper = require("arenas.keeper")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")
local wardrobe = require("arenas.wardrobe")

local Moves, lists = dungeon.Moves, dungeon.lists

local REACH, REST, FURIOUS_REST, TURNS_SNUFFED = 4, 2, 1, 20
local GUSTS = {
    { "xx@xx" },
    { "x", "x", "@", "x" },
}
local SINGEING = {
    words = "{name} embraces the flame, and comes down in a heap!",
    cause = "the candle",
    share = 5,
    turns = 6,
}

keeper.guard("aloft", "Aloft", "Out of reach, until a candle singes those wings.")

local gust = Moves.custom("gust", function(moth)
    local tiles = marks.take(moth, keeper.isFurious(moth) and FURIOUS_REST or REST)
    fixtures.blowOut(tiles, "great_candle")
    local force = 3 * moth:stat("strength") // 2
    for _, victim in ipairs(marks.strike(moth, tiles, force, "blow", "smoke")) do
        if moth:exists() and victim:exists() and tactics.lineOf(moth:tile(), victim:tile()) then
            shoving.shove(moth, victim)
        end
    end
end)

---@param candle Entity
---@return Move
local function embrace(candle)
    return Moves.custom("embrace", function(moth)
        moth.run:showBurst("fire", { moth:tile() })
        fixtures.spend(candle, TURNS_SNUFFED, "great_candle_spent", "Full of moth, for now.")
        keeper.expose(moth, SINGEING)
    end)
end

---@param moth Monster
---@return Entity? candle the nearest that is alight, unless the hero is in any light at all
local function lure(moth)
    local player = moth.run.player
    local alight = lists.filter(moth.fixtures, function(candle)
        return candle.isAlight
    end)
    local isShown = player.lamp ~= "shuttered" and player.oil > 0
        or lists.find(alight, function(candle)
            return candle:rangeTo(player) <= wardrobe.GLOW
        end)
    return not isShown
            and lists.least(alight, function(candle)
                return candle:rangeTo(moth)
            end)
        or nil
end

keeper.strategy("moth_duchess", {
    fixture = "great_candle",
    guard = "aloft",
    greeting = '"What a darling little lamp," says the Moth Duchess. "And is that real wool?"',
    hint = "The Duchess cannot resist a light. Light a candle, shutter the lamp, and stand three "
        .. "steps from the flame.",
    tend = function(candle)
        if candle:tile():amountOf("fire") > 0 then
            wardrobe.light(candle)
        end
    end,
    release = function()
        return gust
    end,
    fight = function(moth, state, random)
        local candle, wasLured = lure(moth), state.isLured
        state.isLured = candle ~= nil
        if candle and not wasLured then
            moth.run:say('"Oh!" says the Duchess. "Who is THAT?"', "speech")
        end
        if candle then
            local isThere = wasLured and moth:rangeTo(candle) == 1
            return isThere and embrace(candle) or Moves.towardTile(candle:tile())
        elseif marks.isReady(moth, REACH) then
            return tactics.windUp(marks.shape(moth, random:pick(GUSTS)), "{name} spreads wide!")
        end
        return keeper.advance(moth)
    end,
})

keeper.monster("moth_duchess", {
    name = "Moth Duchess",
    description = "Flies at whoever is lit, and blows out candles with a flap. With nobody to "
        .. "look at, the Duchess flies into the nearest flame.",
    glyph = "M",
    health = { 66, 66 },
    strength = { 6, 6 },
    speed = { 5, 5 },
    pace = 125,
    strategy = "moth_duchess",
    tags = { "flying", "heedless" },
    color = { 220, 190, 255 },
    verbs = { "nibbles", "buffets" },
})
