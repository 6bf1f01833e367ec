local dungeon = require("dungeon")

-- A shoved creature that meets a wall, a thing or another creature. Bracing is what keeps
-- shoving alone from holding anyone down for ever.
local crashes = {}

local LOUDNESS, TURNS_BRACED, TURNS_WARY = 7, 5, 4

dungeon.register.status("braced", {
    name = "Braced",
    description = "Has had enough of being shoved, and cannot be for now.",
    badge = "badge_braced",
    anchors = true,
})

---@param level Dungeon
---@return integer damage
function crashes.force(level)
    return 2 + level.depth
end

---A monster loses two turns, so that one blow can follow. The hero loses one.
---@param victim Creature
---@return boolean stunned false if it is braced
function crashes.stagger(victim)
    if victim:hasStatus("braced") then
        return false
    end
    victim:addStatus("stunned", victim == victim.run.player and 1 or 2)
    victim:addStatus("braced", TURNS_BRACED)
    return true
end

---@param victim Creature
---@param damage integer
---@param cause string
---@param by? Entity
function crashes.batter(victim, damage, cause, by)
    local run, defeats = victim.run, victim.run.defeats
    if by == run.player and victim ~= by then
        damage = run.player:adjust("crash", damage, victim)
    end
    victim:hurt(damage, cause, "shove", by)
    if victim:exists() and run.defeats == defeats then
        crashes.stagger(victim)
    end
end

---@param obstacle any an entity or a connection
---@param mover Creature
---@param by? Entity
function crashes.collide(obstacle, mover, by)
    local run, tile = mover.run, mover:tile()
    local damage, isEntity = crashes.force(run.level), obstacle.kind ~= nil
    local name = mover:theName()
    run:sound("thud", tile)
    local cause = isEntity and obstacle:theName() or "the wall"
    run:emit({ type = "shove:crash", mover = mover, obstacle = obstacle, source = by })
    if mover:exists() then
        crashes.batter(mover, damage, cause, by)
    end
    if isEntity and obstacle.sheet and obstacle:exists() and not run.result then
        crashes.batter(obstacle, damage, name, by)
    end
    tile:noise(LOUDNESS)
end

dungeon.register.interaction(
    "crash",
    { resident = "any", mover = "creature", crash = crashes.collide }
)

dungeon.register.listener("twice_shoved_braces", {
    event = "shoved",
    handle = function(event, run)
        local target = event.entity
        if target.sheet then
            if target.shovedOn and run.turn - target.shovedOn <= TURNS_WARY then
                run:after(0, { type = "shove:brace", entity = target })
            end
            target.shovedOn = run.turn
        end
    end,
})

-- Only afterward, or it would not be stunned by what this shove sends it into.
dungeon.register.listener("brace", {
    event = "shove:brace",
    handle = function(event)
        if event.entity:exists() then
            event.entity:addStatus("braced", TURNS_BRACED - 1)
        end
    end,
})

return crashes
