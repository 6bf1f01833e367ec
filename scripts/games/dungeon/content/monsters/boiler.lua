local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local BLOWS_TO_BURST, REACH = 2, 2

tactics.ai("pressurised", function(boiler, _, event)
    if event.type == "attacked" and event.defender == boiler and event.damage then
        boiler.pressure = (boiler.pressure or 0) + 1
        boiler.sprite = "boiler_hot"
    end
end)

local vent = Moves.custom("vent", function(boiler)
    local tiles = marks.take(boiler, 0)
    boiler.pressure, boiler.sprite = nil, nil
    marks.strike(boiler, tiles, 2 * boiler:stat("strength"), "steam", "steam")
    for _, tile in ipairs(tiles) do
        tile:pour("steam", 2)
    end
end)

tactics.strategy("simmering", function(boiler, state)
    if boiler.threat then
        -- It takes two steps to get clear.
        state.isWhistling = not state.isWhistling
        return state.isWhistling and Moves.stay or vent
    elseif (boiler.pressure or 0) >= BLOWS_TO_BURST then
        state.isWhistling = nil
        local tiles = marks.inReach(boiler, boiler:tile():spread(REACH))
        return tactics.windUp(tiles, "{name} starts to whistle!")
    end
    return tactics.pursue(boiler)
end)

dungeon.register.monster("boiler", {
    name = "Boiler",
    description = "Two blows bring it to the boil, and two turns later it scalds all round it. "
        .. "Do that among its friends, and leave.",
    glyph = "H",
    depths = { 7, 9 },
    health = { 32, 36 },
    strength = { 11, 13 },
    speed = { 2, 4 },
    strategy = "simmering",
    ai = "pressurised",
    resists = { fire = 100, steam = 100, shove = -50 },
    tags = { "lifeless", "fiery", "in_forge" },
    attackSound = "clank",
    frequency = 8,
    verbs = { "clangs", "rams" },
})
