local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local OWN_HOARD = 15

tactics.ai("pilferer", function(magpie, state, event)
    local run, victim = magpie.run, tactics.victimOf(event, magpie)
    if victim == run.player and not state.loot and run.player.gold > 0 then
        state.loot = (run.player.gold + 1) // 2
        run.player.gold = run.player.gold - state.loot
        run:say(
            "{name} makes off with {amount} gold!",
            "bad",
            { name = magpie, amount = state.loot }
        )
        run:sound("coins")
        magpie:setStrategy("fleeing")
    elseif event.type == "died" then
        tactics.drop(event.tile, "gold", { amount = (state.loot or 0) + OWN_HOARD })
    end
end)

dungeon.register.monster("magpie", {
    name = "Magpie",
    description = "Snatches half of {hero}'s gold and makes off. Catch it and it drops the lot, "
        .. "with interest.",
    glyph = "m",
    depths = { 2, 6 },
    health = { 5, 7 },
    strength = { 1, 2 },
    speed = { 7, 8 },
    strategy = "nasty",
    ai = "pilferer",
    tags = { "flying" },
    attackSound = "screech",
    frequency = 4,
    verbs = { "pecks" },
})
