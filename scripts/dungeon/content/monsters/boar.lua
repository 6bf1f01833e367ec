local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local RUN_UP, TURNS_STUNNED = 6, 3

local charge = Moves.custom("charge", function(boar)
    local line = boar.threat or {}
    boar:threaten(nil)
    boar.run:sound("thud", boar:tile())
    for _, tile in ipairs(line) do
        local victim = tactics.creatureOn(tile)
        if victim and boar:canReach(victim) then
            return tactics.wound(victim, 2 * boar:stat("strength"), boar:theName())
        elseif boar:isStopped("moving") or not (boar:shove(tile) and boar:exists()) then
            break
        end
    end
    if boar:exists() then
        boar:addStatus("stunned", TURNS_STUNNED)
    end
end)

tactics.strategy("charger", function(boar)
    if boar.threat then
        return charge
    end
    local line = boar:rangeTo(boar.run.player) > 1 and tactics.lineToPlayer(boar, RUN_UP)
    return line and tactics.windUp(line, "%s paws the ground!") or tactics.pursue(boar)
end)

dungeon.register.monster("boar", {
    name = "Cave Boar",
    description = "Charges in a straight line, and stuns itself on whatever stops it. Sidestep.",
    glyph = "B",
    depths = { 4, 7 },
    health = { 20, 25 },
    strength = { 10, 12 },
    speed = { 3, 5 },
    strategy = "charger",
    tags = { "heedless" },
    attackSound = "thud",
    frequency = 8,
    verbs = { "gores", "butts" },
})
