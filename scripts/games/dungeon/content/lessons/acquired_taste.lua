local dungeon = require("dungeon")
local fights = require("world.fights")

local TURNS_POISONED = 8

dungeon.register.lesson("acquired_taste", {
    name = "An Acquired Taste",
    description = "Poison heals {hero} instead of hurting. While {they} is poisoned, {their} "
        .. "blows are too.",
    sprite = "lesson_acquired_taste",
    tags = { "element" },
    depths = { 2, 7 },
    resists = { poison = 100 },
    on = {
        turnEnded = function(player)
            if player:hasStatus("poisoned") then
                player:heal(dungeon.numbers.poisonDamage)
            end
        end,
        hurt = function(player, event)
            local foe = player:hasStatus("poisoned") and fights.survivorOf(event, player)
            if foe then
                foe:addStatus("poisoned", TURNS_POISONED)
            end
        end,
    },
})
