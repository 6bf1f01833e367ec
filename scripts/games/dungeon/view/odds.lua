-- The odds of a fight, worked out exactly from the rules' own blows. No dice are rolled.
local CombatRound = require("games.dungeon.rules.CombatRound")
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

local odds = {}

---@class Blow
---@field chance integer of landing, in percent
---@field least integer
---@field most integer
---@field shares? table<integer, number> by damage; nil when there are too many to count

-- Beyond these, which only a mod reaches, the chance of winning is not worked out.
local MOST_ROLLS, MOST_HEALTH, MOST_BLOWS = 1000, 600, 4000
local NEGLIGIBLE = 1e-12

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

---@param standing table<integer, number> the chance of each amount of health
---@param blow Blow
---@param most integer
---@return table<integer, number> standing after it
---@return number alive their sum
local function afterBlow(standing, blow, most)
    local after, alive, lands = {}, 0, blow.chance / 100
    for left = 1, most do
        local chance = standing[left] or 0
        if chance > 0 then
            after[left], alive =
                (after[left] or 0) + chance * (1 - lands), alive + chance * (1 - lands)
            for damage = blow.least, math.min(blow.most, left - 1) do
                local share = chance * lands * (blow.shares[damage] or 0)
                after[left - damage], alive = (after[left - damage] or 0) + share, alive + share
            end
        end
    end
    return after, alive
end

---@param first Blow
---@param later Blow
---@param health integer
---@return number[] chances of standing after 0 blows, 1 and so on, until that is negligible
local function survival(first, later, health)
    local chances, standing = { [0] = 1 }, { [health] = 1 }
    while chances[#chances] > NEGLIGIBLE and #chances < MOST_BLOWS do
        standing, chances[#chances + 1] =
            afterBlow(standing, #chances == 0 and first or later, health)
    end
    return chances
end

---Her blows and its blows are independent, so she wins if she stands until the one that fells it.
---@param found Odds
---@param player Player
---@param monster Creature
local function forecast(found, player, monster)
    local its, tempo = found.its, monster:pace() / player:pace()
    local itStands = survival(found.first, found.hers, monster.sheet.health)
    if itStands[#itStands] > NEGLIGIBLE then
        return
    end
    local sheStands, perBlow = survival(its, its, player.sheet.health), 0
    for damage, share in pairs(its.shares) do
        perBlow = perBlow + damage * share * its.chance / 100
    end
    found.winning, found.cost = 0, 0
    for blows = 1, #itStands do
        local chance, answers =
            itStands[blows - 1] - itStands[blows], math.floor((blows - 1) * tempo)
        found.winning = found.winning + chance * sheStands[math.min(answers, #sheStands)]
        found.cost = found.cost + chance * answers * perBlow
    end
end

---After the first blow it is awake and knows of her, so nothing else may flatter the odds.
---@param monster Creature
---@return Creature roused with only its numbers
local function roused(monster)
    local function stat(_, name)
        local lost = 0
        for id in pairs(monster.statuses or {}) do
            local status = registry:get("status", id)
            lost = lost + (status.stops == "acting" and status.bonus[name] or 0)
        end
        return monster:stat(name, -lost)
    end
    local function never()
        return false
    end
    local function resist(_, damage, type)
        return monster:resist(damage, type)
    end
    local standIn = { stat = stat, resist = resist, isUnaware = never, isHelpless = never }
    standIn.original, standIn.adjustAmount = monster, monster.adjustAmount
    return standIn --[[@as any]]
end

---@class Odds
---@field first Blow hers, on it as it is now
---@field hers Blow from then on
---@field its Blow
---@field winning? number 0 to 1
---@field cost? number the health that it takes from her, on average, if she lasts

local latest = { key = "" }

---A straight exchange of blows from their present health, with Dot's first.
---@param player Player
---@param monster Creature
---@return Odds
function odds.of(player, monster)
    local alert = roused(monster)
    local figures = { player.run.turn, tostring(monster), #player.traits }
    lists.extend(figures, { tostring(monster:isUnaware()), tostring(monster:isHelpless()) })
    lists.extend(figures, { tostring(player:isHelpless()), alert:stat("speed") })
    for _, fighter in ipairs({ player, monster }) do
        lists.extend(figures, { fighter.sheet.health, fighter:pace(), fighter:resistance("blow") })
        for _, stat in ipairs({ "strength", "speed", "armour" }) do
            table.insert(figures, fighter:stat(stat))
        end
    end
    local key = table.concat(figures, " ")
    if key ~= latest.key or player ~= latest.player then -- a tip is drawn many times over
        local found = {
            first = blowOf(player, monster),
            hers = blowOf(player, alert),
            its = blowOf(alert, player),
        }
        local isCountable = found.first.shares and found.hers.shares and found.its.shares
        if isCountable and math.max(player.sheet.health, monster.sheet.health) <= MOST_HEALTH then
            forecast(found, player, monster)
        end
        latest = { key = key, odds = found, player = player }
    end
    return latest.odds
end

---@param blow Blow
---@return string
local function rangeOf(blow)
    return (blow.least == blow.most and "%d" or "%d to %d"):format(blow.least, blow.most)
end

---@param blow Blow
---@return string
local function wordsFor(blow)
    return ("%d%% of the time, for %s"):format(blow.chance, rangeOf(blow))
end

---@param monster Monster
---@param found Odds
---@return string? words
local function forecastOf(monster, found)
    if monster:is("ranged") then
        return campaign.words("It works from afar, so each turn away from it costs {hero}.")
    elseif monster:is("boss") then
        return "It is a boss, so plain blows are not the way to reckon it."
    elseif not found.winning then
        return nil
    end
    local share = ("%.0f%%"):format(100 * found.winning)
    share = found.winning > 0.99 and "over 99%" or found.winning < 0.01 and "under 1%" or share
    local cost = found.cost < monster.run.player.sheet.health
            and (", for about %.0f health"):format(found.cost)
        or ""
    local words = "By plain blows alone, {hero} wins {share}{cost}."
    return campaign.words(words, { share = share, cost = cost })
end

---@param entity Entity
---@return string? words nil for anything but a hostile monster
function odds.describe(entity)
    local monster = entity --[[@as Monster]]
    if entity.category ~= "monster" or monster:isFriendly() then
        return nil
    end
    local found = odds.of(entity.run.player, monster)
    local blows = { ours = wordsFor(found.hers), its = wordsFor(found.its) }
    local words = campaign.words("{hero} hits {ours}.\nIt hits {its}.", blows)
    if monster:isUnaware() or monster:isHelpless() then
        local first = "{Their} first blow cannot miss, for {damage}. After that:\n"
        words = campaign.words(first, { damage = rangeOf(found.first) }) .. words
    end
    local lines = { words }
    lines[#lines + 1] = forecastOf(monster, found)
    local usual = entity.run.player:stat("strength")
    if entity.run.player:adjustAmount("blow", usual, monster) > usual then
        table.insert(lines, "That counts a bonus to the next blow, which may not last.")
    end
    local others = lists.filter(entity.run.player:monstersInSight(), function(other)
        return other ~= monster and not other:isStopped("acting")
    end)
    if #others > 0 then
        table.insert(lines, ("That leaves out %d more in sight."):format(#others))
    end
    return table.concat(lines, "\n")
end

return odds
