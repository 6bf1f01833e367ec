local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local REACH, REST = 3, 3
local WINGS = {
    "x.x",
    ".@.",
    "x.x",
}

---@param gargoyle Monster
local function wake(gargoyle)
    gargoyle.sprite = "gargoyle"
    gargoyle:setStrategy("plummeting")
    if gargoyle:isLit() then
        gargoyle.run:say("Stone grinds. The Gargoyle opens its eyes.", "loud")
        gargoyle.run:sound("warning")
    end
end

tactics.strategy("perched", function(gargoyle)
    local isRoused = gargoyle:canReach(gargoyle.run.player) and not gargoyle:isUnaware()
    return isRoused and Moves.custom("wake", wake) or Moves.stay
end)

tactics.ai("light_sleeper", function(gargoyle, _, event)
    if (event.type == "hurt" or event.type == "shoved") and gargoyle.strategy == "perched" then
        wake(gargoyle)
    end
end)

local plummet = Moves.custom("plummet", function(gargoyle)
    local tiles, force = marks.take(gargoyle, REST), gargoyle:stat("strength")
    local isMiss = not dungeon.lists.find(tiles, tactics.creatureOn)
    marks.strike(gargoyle, tiles, force, "blow", "rubble")
    if isMiss and tiles[1] and tiles[1]:isEmpty() and not gargoyle:isStopped("moving") then
        gargoyle:carry(tiles[1])
    end
    if isMiss and gargoyle:exists() then
        gargoyle:hurt(force // 2, "the floor", "fall")
    end
end)

tactics.strategy("plummeting", function(gargoyle)
    if gargoyle.threat then
        return plummet
    elseif marks.isReady(gargoyle, REACH) and not gargoyle:isStopped("moving") then
        return tactics.windUp(marks.shape(gargoyle, WINGS), "{name} heaves itself into the air!")
    end
    return tactics.pursue(gargoyle)
end)

dungeon.register.monster("gargoyle", {
    name = "Gargoyle",
    description = "Wakes only if struck or stood beside. Then it drops on {hero}, and cracks if "
        .. "nobody is there. Stone hates a shove.",
    glyph = "Y",
    depths = { 7, 10 },
    health = { 26, 30 },
    strength = { 15, 17 },
    speed = { 5, 6 },
    strategy = "perched",
    lurks = function(gargoyle)
        return gargoyle.strategy == "perched"
    end,
    ai = "light_sleeper",
    sprite = "gargoyle_asleep",
    armour = 6,
    scent = 2,
    resists = { fire = 100, thrown = 50, shove = -50 },
    tags = { "lifeless", "flying", "posing", "in_crypt", "in_forge", "in_night" },
    attackSound = "thud",
    frequency = 5,
    verbs = { "rakes", "batters" },
})
