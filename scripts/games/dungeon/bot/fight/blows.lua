-- What blows come to on average, from the figures that the screen gives.
local numbers = require("games.dungeon.rules.numbers")

---What a blow does once it has landed.
---@class Impact
---@field shares table<integer, number> by damage
---@field most integer
---@field mean number
---@field hitsToFell number[] by health, as far as has been asked

local blows = {}

-- Only a mod goes past these, and then a rough answer will do.
local MOST_FIGURE, MOST_HEALTH = 100, 1000

---@type table<integer, Impact>
local impacts = {}

---@param attacker Fighter
---@param defender Fighter
---@return number chance
function blows.chance(attacker, defender)
    local edge = attacker.speed - defender.speed
    local percent = numbers.evenHitChance + edge * numbers.hitChancePerSpeed
    return math.max(1, numbers.leastHitChance, math.min(numbers.mostHitChance, percent)) / 100
end

---@param strength integer
---@param armour integer
---@return Impact
function blows.impact(strength, armour)
    strength, armour = math.min(strength, MOST_FIGURE), math.min(armour, MOST_FIGURE)
    local key = strength << 8 | armour
    if impacts[key] then
        return impacts[key]
    end
    local least, impact = (strength + 1) // 2, { shares = {}, mean = 0, hitsToFell = {} }
    local share = 1 / ((strength - least + 1) * (armour + 1))
    for damage = 1, strength do
        impact.shares[damage] = 0
    end
    for force = least, strength do
        for absorbed = 0, armour do
            local damage = math.max(1, force - absorbed)
            impact.shares[damage] = impact.shares[damage] + share
            impact.mean = impact.mean + share * damage
        end
    end
    impact.most, impacts[key] = strength, impact
    return impact
end

---@param impact Impact
---@param health number
---@return number hits how many must land, on average
function blows.hitsToFell(impact, health)
    local hits, whole = impact.hitsToFell, math.min(MOST_HEALTH, math.ceil(health))
    for left = #hits + 1, whole do
        local expected = 1
        for damage = 1, math.min(impact.most, left - 1) do
            expected = expected + impact.shares[damage] * hits[left - damage]
        end
        hits[left] = expected
    end
    if whole <= 1 then
        return whole == 1 and 1 or 0
    end
    return hits[whole] - (math.ceil(health) - health) * (hits[whole] - hits[whole - 1])
end

---@param impact Impact
---@param chance number of landing
---@param factor number on its damage
---@param health number
---@return number survival the chance of it
---@return number health what is left on average, in that case
function blows.outcome(impact, chance, factor, health)
    local survival, left = 1 - chance, (1 - chance) * health
    for damage = 1, impact.most do
        local rest = health - factor * damage
        if rest <= 0 then
            break
        end
        survival = survival + chance * impact.shares[damage]
        left = left + chance * impact.shares[damage] * rest
    end
    return survival, survival > 0 and left / survival or 0
end

---@param foe Foe
---@param hero Fighter
---@return number damage that it does her for each of her actions
function blows.menace(foe, hero)
    return blows.chance(foe, hero)
        * blows.impact(foe.strength, hero.armour).mean
        * foe.pace
        / hero.pace
end

---@param hero Fighter
---@param foes Foe[]
---@return number health that she can expect to lose in beating them one by one
function blows.costOfBeating(hero, foes)
    local turns, cost = 0, 0
    for _, foe in ipairs(foes) do
        local impact = blows.impact(hero.strength, foe.usualArmour)
        turns = turns + blows.hitsToFell(impact, foe.health) / blows.chance(hero, foe)
        cost = cost + turns * blows.menace(foe, hero)
    end
    return cost
end

return blows
