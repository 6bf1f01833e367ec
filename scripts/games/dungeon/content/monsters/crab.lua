local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

dungeon.register.status("shut", {
    name = "Shut",
    description = "Blows bounce off. A shove into something does not.",
    bonus = { armour = 60 },
    start = function(crab)
        crab.sprite = crab:is("crab") and "crab_shut" or crab.sprite
    end,
    finish = function(crab)
        crab.sprite = not crab:is("crab") and crab.sprite or nil
    end,
})

local pinch = Moves.custom("pinch", function(crab)
    crab:attack(crab.run.player)
    if crab:exists() then
        crab:addStatus("shut", 2)
    end
end)

tactics.strategy("shelled", function(crab)
    if crab:hasStatus("shut") then
        return Moves.stay
    end
    return crab:canReach(crab.run.player) and pinch or tactics.pursue(crab)
end)

dungeon.register.monster("crab", {
    name = "Rock Crab",
    description = "Shuts itself up for a turn after each pinch. Hit it when it is open, and shove "
        .. "it into something when not.",
    glyph = "c",
    depths = { 4, 7 },
    health = { 16, 20 },
    strength = { 11, 13 },
    speed = { 3, 4 },
    strategy = "shelled",
    resists = { shove = -50, thunder = -50, steam = -100 },
    tags = { "heedless", "in_cistern", "in_crypt" },
    attackSound = "clank",
    frequency = 7,
    verbs = { "pinches", "snips" },
})
