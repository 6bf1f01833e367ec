local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local WATCHED_RANGE, MOST_SHADES, TURNS_DIMMED = 7, 3, 8

local callShades = Moves.custom("callShades", function(warden)
    warden.run:sound("wail")
    for _ = 1, warden.isFurious and 2 or 1 do
        tactics.summon(warden, "shade", MOST_SHADES)
    end
end)

local snuffOut = Moves.custom("snuffOut", function(warden)
    warden.isFurious = true
    warden.run:say(
        '"I have not slept in a thousand years," says the Warden. "Lights OUT."',
        "speech"
    )
    warden.run:sound("boom")
    warden.run.player:addStatus("dimmed", TURNS_DIMMED)
end)

---Her row and column, or every other cell round her: two patterns with different ways out.
---@param warden Monster
---@param random Random
---@return Tile[]
local function nightfall(warden, random)
    local target = warden.run.player:tile()
    local isRow = random:chance(0.5)
    return dungeon.lists.filter(target:spread(3), function(tile)
        local isMarked = isRow and tile.y == target.y or not isRow and tile:rangeTo(target) % 2 == 0
        return isMarked and tile ~= warden:tile()
    end)
end

tactics.strategy("warden", function(warden, state, random)
    state.post = state.post or warden:tile()
    if warden.threat then
        return tactics.unleash("badge_dim", 2 * warden:stat("strength"))
    elseif not tactics.seesPlayer(warden, WATCHED_RANGE) then
        return tactics.holdRoom(warden, state.post)
    elseif not state.turns then
        warden.run:say('"Do you know how EARLY morning is?" asks the Night Warden.', "speech")
    elseif not warden.isFurious and 2 * warden.sheet.health <= warden.sheet.maxHealth then
        return snuffOut
    end
    state.turns = (state.turns or 0) + 1
    if state.turns % 6 == 0 then
        return callShades
    elseif state.turns % 6 == 3 then
        return tactics.windUp(nightfall(warden, random), "%s calls down the night!")
    end
    return tactics.holdRoom(warden, state.post)
end)

dungeon.register.monster("warden", {
    name = "Night Warden",
    description = "Took the Dawn Lantern, for a quiet life. Stay off the marked cells, and "
        .. "mind his shades.",
    glyph = "W",
    health = { 130, 130 },
    strength = { 17, 17 },
    speed = { 7, 7 },
    strategy = "warden",
    armour = 4,
    tags = { "boss", "lifeless" },
    opensDoors = true,
    attackSound = "thud",
    verbs = { "smites", "shushes" },
})
