local dungeon = require("dungeon")

local register, Moves = dungeon.register, dungeon.Moves

local Fleeing = class(dungeon.Strategy)

function Fleeing:selectMove()
    return Moves.awayFromPlayer
end

register.strategy("fleeing", Fleeing)

---@param thief Monster
---@param state table
local function steal(thief, state)
    local run, player = thief.run, thief.run.player
    state.haul = (player.gold + 1) // 2
    player.gold = player.gold - state.haul
    run:say(("The Thief lifts %d gold, and runs!"):format(state.haul), "bad")
    run:sound("snicker")
    thief:setStrategy("fleeing")
end

register.ai("pickpocket", {
    notice = function(thief, state, event)
        local hasHitDot = event.type == "attacked"
            and event.attacker == thief
            and event.damage
            and event.defender:is("player")
        if hasHitDot and not state.haul and thief.run.player.gold > 0 then
            steal(thief, state)
        elseif event.type == "died" and state.haul then
            thief.run.level:spawn("gold", event.tile, { amount = state.haul })
        end
    end,
})

register.sound("snicker", {
    notes = {
        { wave = "square", pitch = 900, slideTo = 700, length = 0.06, volume = 0.1 },
        { wave = "square", pitch = 850, slideTo = 650, length = 0.06, volume = 0.1, start = 0.09 },
    },
})

register.monster("thief", {
    name = "Thief",
    description = "Corner it to get your gold back.",
    depths = { 1, 6 },
    frequency = 5,
    strategy = "nasty",
    ai = "pickpocket",
    opensDoors = true,
    health = { 5, 8 },
    strength = { 1, 1 },
    speed = { 7, 9 },
    verbs = { "jostles" },
})
