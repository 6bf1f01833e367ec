local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fights = require("world.fights")

dungeon.register.lesson("gossip", {
    name = "Gossip",
    description = "When one monster hurts another in {hero}'s sight, they fall out: the harm "
        .. "is doubled, and both are stunned.",
    sprite = "lesson_gossip",
    tags = { "friend", "step" },
    depths = { 2, 10 },
    on = {
        hurt = function(player, event)
            local victim, culprit = event.entity, event.source
            local isQuarrel = fights.isFoe(victim) and fights.isFoe(culprit) and victim ~= culprit
            if isQuarrel and victim:isLit() then
                player.run:after(0, {
                    type = "gossip:spread",
                    victim = victim,
                    culprit = culprit,
                    amount = event.amount,
                })
            end
        end,
        -- Only once the culprit has finished its move.
        ["gossip:spread"] = function(player, event)
            if fights.isFoe(event.victim) then
                event.victim:hurt(event.amount, "hurt feelings", "other", player)
            end
            local quarrellers = dungeon.lists.filter({ event.victim, event.culprit }, fights.isFoe)
            for _, foe in ipairs(quarrellers) do
                crashes.stagger(foe)
            end
        end,
    },
})
