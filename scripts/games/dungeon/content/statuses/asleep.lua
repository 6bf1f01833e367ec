local dungeon = require("dungeon")
local lamp = require("world.lamp")

-- The chances of waking: for each step left in a noise, and for each turn in bright lamplight.
local CHANCE_PER_LOUDNESS, CHANCE_IN_LAMPLIGHT = 0.12, 0.35

dungeon.register.status("asleep", {
    name = "Asleep",
    description = "A blow on it does triple damage. Noise and a bright lamp may wake it.",
    badge = "badge_sleep",
    stops = "acting",
    bonus = { speed = -10 },
    affects = function(creature)
        return creature:is("monster")
    end,
    start = function(sleeper)
        sleeper.awareness, sleeper.lastKnown = "wandering", nil
    end,
})

---@param monster Monster
---@param chance number
---@return boolean woken
local function disturb(monster, chance)
    local sleep = monster:hasStatus("asleep") and monster.statuses.asleep
    if not sleep or sleep.isDeep or not monster.random:chance(math.min(1, chance)) then
        return false
    end
    monster:removeStatus("asleep")
    return true
end

dungeon.register.listener("noise_wakes", {
    event = "heard",
    handle = function(event, run)
        local sleeper = event.entity
        if not disturb(sleeper, CHANCE_PER_LOUDNESS * event.strength) then
            return
        end
        sleeper.awareness, sleeper.lastKnown = "searching", event.tile
        if sleeper:isLit() then
            run:say("The noise wakes {name}.", nil, { name = sleeper })
            run:interrupt()
        end
    end,
})

dungeon.register.listener("lamp_wakes", {
    event = "turnEnded",
    handle = function(_, run)
        local player = run.player
        if not (lamp.isBright(player) and run.usesLamp) then
            return
        end
        for _, monster in ipairs(player:monstersInSight()) do
            local isInLight = monster:rangeTo(player) <= player:lightRadius()
            if isInLight and disturb(monster, CHANCE_IN_LAMPLIGHT) then
                run:say("The bright lamp wakes {name}.", nil, { name = monster })
                run:interrupt()
            end
        end
    end,
})

---@param event Event
local function wake(event)
    if event.entity.statuses then
        event.entity:removeStatus("asleep")
    end
end

dungeon.register.listener("blows_wake", { event = "hurt", handle = wake })
dungeon.register.listener("shoves_wake", { event = "shoved", handle = wake })
