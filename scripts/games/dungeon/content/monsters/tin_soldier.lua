local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local TURNS_OF_SPRING, TURNS_REWINDING = 6, 5

dungeon.register.status("run_down", {
    name = "Run down",
    description = "Winding itself up again, with its back open.",
    badge = "badge_stunned",
    harmful = true,
    stops = "acting",
    bonus = { armour = -12 },
})

local runDown = Moves.custom("runDown", function(soldier)
    soldier:addStatus("run_down", TURNS_REWINDING)
    if soldier:isLit() then
        soldier.run:say("{name} runs down, and gropes for its key.", "good", { name = soldier })
    end
end)

tactics.strategy("clockwork", function(soldier, state)
    if not soldier:isUnaware() then
        state.ticks = (state.ticks or 0) + 1
        if
            state.ticks > TURNS_OF_SPRING
            or soldier:tile():amountOf("water") > 0 and state.ticks > 1
        then
            state.ticks = nil
            return runDown
        end
    end
    return tactics.pursue(soldier)
end)

dungeon.register.monster("tin_soldier", {
    name = "Tin Soldier",
    description = "All plate and bayonet for six turns, and then it runs down. Lead it a dance "
        .. "until it does, or get its feet wet.",
    glyph = "D",
    depths = { 7, 10 },
    health = { 17, 20 },
    strength = { 15, 17 },
    speed = { 7, 9 },
    strategy = "clockwork",
    armour = 12,
    resists = { thunder = -50 },
    tags = { "lifeless", "heedless", "in_forge", "in_night" },
    attackSound = "clank",
    frequency = 8,
    verbs = { "bayonets", "marches into" },
})
