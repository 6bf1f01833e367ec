local bedchamber = require("arenas.bedchamber")
local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local keeper = require("arenas.keeper")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local MOST_SHADES, TURNS_DIMMED = 3, 8

keeper.guard("shrouded", "Shrouded", "Wrapped in night, until every brazier is alight.")

local callShades = Moves.custom("callShades", function(warden)
    warden.run:sound("wail")
    for _ = 1, keeper.isFurious(warden) and 2 or 1 do
        tactics.summon(warden, "shade", MOST_SHADES)
    end
end)

local snuffOut = Moves.custom("snuffOut", function(warden)
    warden.isDazzled = nil
    for _, brazier in ipairs(warden.fixtures) do
        fixtures.restore(brazier)
    end
    warden.run:say(
        '"I have not slept in a thousand years," says the Warden. "Lights OUT."',
        "speech"
    )
    warden.run:sound("boom")
    warden.run.player:addStatus("dimmed", TURNS_DIMMED)
end)

---Her row, or every other cell round her: two patterns with different ways out.
---@param warden Monster
---@param random Random
---@return Tile[]
local function nightfall(warden, random)
    local target = warden.run.player:tile()
    local isRow = random:chance(0.5)
    local tiles = dungeon.lists.filter(target:spread(3), function(tile)
        return isRow and tile.y == target.y or not isRow and tile:rangeTo(target) % 2 == 0
    end)
    return marks.inReach(warden, tiles)
end

local bringNight = Moves.custom("bringNight", function(warden)
    local tiles = marks.take(warden, 0)
    fixtures.blowOut(tiles, "night_brazier")
    marks.strike(warden, tiles, 2 * warden:stat("strength"), "blow", "badge_dim")
end)

keeper.strategy("warden", {
    fixture = "night_brazier",
    guard = "shrouded",
    greeting = '"Do you know how EARLY morning is?" asks the Night Warden.',
    hint = "Walk into each brazier to light it. With all of them alight, the Warden is exposed. "
        .. "The night that he calls down on {hero} puts out one that it covers.",
    tend = function(brazier, warden)
        if brazier:tile():amountOf("fire") > 0 and not warden.isDazzled then
            bedchamber.light(brazier)
        end
    end,
    release = function()
        return bringNight
    end,
    idle = function(warden)
        return warden.isDazzled and snuffOut or nil
    end,
    fight = function(warden, state, random)
        if warden.isDazzled then
            return snuffOut
        end
        state.turns = (state.turns or 1) + 1
        if not keeper.isInArena(warden, warden.run.player:tile()) then
            keeper.dismissFollowers(warden)
        elseif state.turns % 6 == 0 then
            return callShades
        end
        if state.turns % 6 == 3 then
            return tactics.windUp(nightfall(warden, random), "{name} calls down the night!")
        end
        return keeper.advance(warden)
    end,
})

keeper.monster("warden", {
    name = "Night Warden",
    description = "Took the Dawn Lantern, for a quiet life. He wears the dark like armour, and "
        .. "has none left when every brazier is alight. Mind his shades.",
    glyph = "W",
    health = { 240, 240 },
    strength = { 17, 17 },
    speed = { 7, 7 },
    strategy = "warden",
    armour = 4,
    tags = { "lifeless" },
    color = { 120, 250, 255 },
    attackSound = "thud",
    verbs = { "smites", "shushes" },
})
