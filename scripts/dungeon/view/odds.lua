-- The odds of a fight, worked out exactly from the rules' own blows. No dice are rolled.
local CombatRound = require("dungeon.rules.CombatRound")
local registry = require("dungeon.rules.registry")

local odds = {}

---@class Blow
---@field chance integer of landing, in percent
---@field least integer
---@field most integer
---@field shares? table<integer, number> by damage; nil when there are too many to count

-- Beyond these, which only a mod reaches, the chance of winning is not worked out.
local MOST_ROLLS, MOST_HEALTH = 1000, 600

---@param attacker Creature
---@param defender Creature
---@return Blow
local function blowOf(attacker, defender)
    local rolls, ranges, rolled = {}, {}, 0
    local dice = {
        between = function(_, low, high)
            rolled = rolled + 1
            ranges[rolled] = { low = low, high = high }
            return rolls[rolled] or low
        end,
    }
    local round = CombatRound(attacker, defender, dice) --[[@as any]]
    local function damageOf(force, absorbed)
        rolls, rolled = { force, absorbed }, 0
        return round:rollDamage()
    end
    damageOf()
    local force, absorbed = ranges[1], ranges[2]
    local blow = {
        chance = math.max(0, math.min(100, round:hitChance())),
        least = damageOf(force.low, absorbed.high),
        most = damageOf(force.high, absorbed.low),
    }
    local count = (force.high - force.low + 1) * (absorbed.high - absorbed.low + 1)
    if count <= MOST_ROLLS then
        blow.shares = {}
        for forceRoll = force.low, force.high do
            for absorbedRoll = absorbed.low, absorbed.high do
                local damage = damageOf(forceRoll, absorbedRoll)
                blow.shares[damage] = (blow.shares[damage] or 0) + 1 / count
            end
        end
    end
    return blow
end

---@param blow Blow
---@param health integer
---@return number[] chances that exactly so many hits are needed
local function hitsNeeded(blow, health)
    local chances, standing = {}, { [health] = 1 }
    while next(standing) do
        local after, fallen = {}, 0
        for left = 1, health do
            for damage = blow.least, standing[left] and blow.most or 0 do
                local chance = standing[left] * (blow.shares[damage] or 0)
                if damage >= left then
                    fallen = fallen + chance
                else
                    after[left - damage] = (after[left - damage] or 0) + chance
                end
            end
        end
        chances[#chances + 1], standing = fallen, after
    end
    return chances
end

---@param hers Blow she strikes first
---@param its Blow
---@param herHealth integer
---@param itsHealth integer
---@return number chance 0 to 1
local function chanceOfWinning(hers, its, herHealth, itsHealth)
    local sheHits, itHits = hers.chance / 100, its.chance / 100
    local someoneHits = 1 - (1 - sheHits) * (1 - itHits)
    local itNeeds, total, before = hitsNeeded(its, herHealth), 0, nil
    for _, sheNeeds in ipairs(hitsNeeded(hers, itsHealth)) do
        local wins = { [0] = 0 } -- by the hits that it still needs
        for hits, chance in ipairs(itNeeds) do
            local afterHit = before and itHits * before[hits - 1] + (1 - itHits) * before[hits] or 1
            local afterMiss = itHits * wins[hits - 1]
            wins[hits] = (sheHits * afterHit + (1 - sheHits) * afterMiss) / someoneHits
            total = total + sheNeeds * chance * wins[hits]
        end
        before = wins
    end
    return total
end

---A sleeper wakes at the first blow, so what stops it from acting must not flatter the odds.
---@param monster Creature
---@return Creature roused with only its numbers
local function roused(monster)
    local function stat(_, name)
        local total = monster:stat(name)
        for id in pairs(monster.statuses or {}) do
            local status = registry:get("status", id)
            total = total - (status.stops == "acting" and status.bonus[name] or 0)
        end
        return total
    end
    return { sheet = monster.sheet, stat = stat } --[[@as any]]
end

---@class Odds
---@field hers Blow
---@field its Blow
---@field winning? number 0 to 1

local latest = { key = "" }

---A straight exchange of blows from their present health, with Dot's first.
---@param player Player
---@param monster Creature
---@return Odds
function odds.of(player, monster)
    local figures = {}
    monster = roused(monster)
    for _, fighter in ipairs({ player, monster }) do
        table.insert(figures, fighter.sheet.health)
        for _, stat in ipairs({ "strength", "speed", "armour" }) do
            table.insert(figures, fighter:stat(stat))
        end
    end
    local key = table.concat(figures, " ")
    if key ~= latest.key then -- a tip is drawn many times over
        local hers, its = blowOf(player, monster), blowOf(monster, player)
        local herHealth, itsHealth = player.sheet.health, monster.sheet.health
        local isCountable = hers.shares
            and its.shares
            and hers.chance > 0
            and math.max(herHealth, itsHealth) <= MOST_HEALTH
        local winning = isCountable and chanceOfWinning(hers, its, herHealth, itsHealth) or nil
        latest = { key = key, odds = { hers = hers, its = its, winning = winning } }
    end
    return latest.odds
end

---@param blow Blow
---@return string
local function wordsFor(blow)
    local range = blow.least == blow.most and "%d" or "%d to %d"
    return ("%d%% of the time, for " .. range):format(blow.chance, blow.least, blow.most)
end

---@param entity Entity
---@return string? words nil for anything but a hostile monster
function odds.describe(entity)
    local monster = entity --[[@as Monster]]
    if entity.category ~= "monster" or monster:isFriendly() then
        return nil
    end
    local found = odds.of(entity.run.player, monster)
    local words = ("Dot hits %s.\nIt hits %s."):format(wordsFor(found.hers), wordsFor(found.its))
    words = monster:isStopped("acting") and "Once it stirs:\n" .. words or words
    if not found.winning then
        return words
    end
    local percent = ("%.0f%%"):format(100 * found.winning)
    percent = found.winning > 0.99 and "over 99%" or found.winning < 0.01 and "under 1%" or percent
    return ("%s\nBlow for blow, Dot wins %s."):format(words, percent)
end

return odds
