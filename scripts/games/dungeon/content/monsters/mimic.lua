local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local TURNS_HELD, HEALTH_PER_DEPTH = 2, 2

tactics.strategy("lurking", function(mimic)
    return mimic:canReach(mimic.run.player) and Moves.towardPlayer or Moves.stay
end)

tactics.ai("sticky", function(mimic, _, event)
    local victim = tactics.victimOf(event, mimic)
    if victim then
        victim:addStatus("held", TURNS_HELD)
    elseif event.type == "died" then
        for _, loot in ipairs(mimic.holds or {}) do
            tactics.drop(event.tile, loot.kind, { amount = loot.amount })
        end
    end
end)

dungeon.register.monster("mimic", {
    name = "Mimic",
    description = "Its tongue holds on, but it cannot walk. Throw things at it, burn it, or "
        .. "simply leave.",
    glyph = "C",
    health = { 14, 18 },
    strength = { 5, 6 },
    speed = { 3, 4 },
    strategy = "lurking",
    ai = "sticky",
    rooted = true,
    lurks = true,
    attackSound = "bite",
    verbs = { "chomps", "slams its lid on" },
    scent = 2,
    resists = { fire = -50 },
})

dungeon.register.thing("false_chest", {
    name = "chest",
    description = "It seems to be breathing.",
    sprite = "chest",
    glyph = "C",
    obstacle = "solid",
})

dungeon.register.interaction("wake_mimic", {
    resident = "false_chest",
    mover = "player",
    allows = false,
    bump = function(chest, player)
        local level, tile = player.run.level, chest:tile()
        chest:remove()
        local sheet = level:spawn("mimic", tile, { holds = chest.holds }).sheet
        sheet.maxHealth = sheet.maxHealth + HEALTH_PER_DEPTH * level.depth
        sheet.health, sheet.strength = sheet.maxHealth, sheet.strength + level.depth // 2
        player.run:say("The chest has teeth!", "loud")
    end,
})
