local dungeon = require("dungeon")
local tactics = require("tactics")

local SOUP_RANGE, WATCHED_RANGE, TURNS_PER_SWING = 5, 7, 3

---Dot's cell and those to either side of it, so that the way out is backwards.
---@param cook Monster
---@return Tile[]
local function sweepOf(cook)
    local here, target = cook:tile(), cook.run.player:tile()
    return dungeon.lists.filter(target:spread(1), function(tile)
        return tile == target or not tactics.lineOf(here, tile) and tile ~= here
    end)
end

tactics.strategy("cook", function(cook, state)
    local player = cook.run.player
    state.post = state.post or cook:tile()
    if cook.threat then
        return tactics.unleash("blast", 2 * cook:stat("strength"))
    elseif not tactics.seesPlayer(cook, WATCHED_RANGE) then
        return tactics.holdRoom(cook, state.post)
    elseif not state.turns then
        cook.run:say('"Nobody goes down," says the Ogre Cook, "except as soup."', "speech")
    end
    state.turns = (state.turns or 0) + 1
    if state.turns % TURNS_PER_SWING ~= 0 or cook:rangeTo(player) > SOUP_RANGE then
        return tactics.holdRoom(cook, state.post)
    elseif cook:canReach(player) then
        return tactics.windUp(sweepOf(cook), "%s raises his ladle!")
    end
    return tactics.windUp({ player:tile() }, "%s takes aim with a pot of soup!")
end)

dungeon.register.monster("ogre_cook", {
    name = "Ogre Cook",
    description = "Guards the WayDown. When he raises his ladle, get off the marked cells.",
    glyph = "O",
    health = { 50, 50 },
    strength = { 7, 7 },
    speed = { 3, 3 },
    strategy = "cook",
    tags = { "boss", "heedless" },
    opensDoors = true,
    attackSound = "thud",
    verbs = { "cuffs", "elbows" },
})
