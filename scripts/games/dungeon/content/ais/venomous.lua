local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")
local tactics = require("dungeon.tactics")

-- Attacks until it has poisoned Dot, then keeps away for as long as the poison lasts.
local LEAST_TURNS = 5

dungeon.register.ai("venomous", {
    think = function(monster, state)
        if monster.strategy == "fleeing" and not monster.run.player:hasStatus("poisoned") then
            monster:setStrategy(monster:definition().strategy)
        end
        instinct.think(monster, state)
    end,
    notice = function(monster, state, event)
        instinct.notice(monster, state, event)
        local victim = tactics.victimOf(event, monster)
        if victim then
            victim:addStatus("poisoned", LEAST_TURNS + monster.run.level.depth)
        end
        if victim and victim:is("player") and victim:hasStatus("poisoned") then
            monster:setStrategy("fleeing")
        end
    end,
})
