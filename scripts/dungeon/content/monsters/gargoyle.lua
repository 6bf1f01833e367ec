local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

---@param gargoyle Monster
local function wake(gargoyle)
    gargoyle.sprite = "gargoyle"
    gargoyle:setStrategy("nasty")
    gargoyle.run:say("Stone grinds. The Gargoyle opens its eyes.", "loud")
    gargoyle.run:sound("warning")
end

tactics.strategy("perched", function(gargoyle)
    return gargoyle:canReach(gargoyle.run.player) and Moves.custom("wake", wake) or Moves.stay
end)

tactics.ai("light_sleeper", function(gargoyle, _, event)
    if event.type == "hurt" and gargoyle.strategy == "perched" then
        wake(gargoyle)
    end
end)

dungeon.register.monster("gargoyle", {
    name = "Gargoyle",
    description = "Dreadful, but it wakes only if struck or stood beside. Give it a cell of room.",
    glyph = "Y",
    depths = { 7, 10 },
    health = { 26, 30 },
    strength = { 15, 17 },
    speed = { 5, 6 },
    strategy = "perched",
    ai = "light_sleeper",
    sprite = "gargoyle_asleep",
    armour = 6,
    tags = { "lifeless", "flying" },
    attackSound = "thud",
    frequency = 5,
    verbs = { "rakes", "batters" },
})
