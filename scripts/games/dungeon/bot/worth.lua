-- What items are worth to the bot, from their cards and from trying them. A point of strength is 2.
local lists = require("engine.base.lists")
local lore = require("games.dungeon.bot.trial.lore")
local taste = require("games.dungeon.bot.taste")

local worth = {}

local WEIGHTS = {
    strength = 2,
    speed = 1.4,
    armour = 1.2,
    light = 0.3,
    stealth = 0.3,
    noise = -0.3,
    pace = 0.15,
}
local PER_RESISTED_PERCENT, KNACK, ABILITY, CURSE = 0.006, 1.5, 2, 3
-- Weapons and armour differ most in what their numbers do not show.
local MOST_FANCY = { hand = 6, body = 4, other = 3 }
local SURFEIT, ENCHANTMENTS_TO_COME = 0.25, 1
local TOOL, HEALING, GOLD_A_POINT, USUAL_PRICE, BOON_PRICE = 4, 3, 18, 25, 80

---@param bonus table<string, integer>
---@return number
function worth.ofBonus(bonus)
    local total = 0
    for stat, amount in pairs(bonus) do
        total = total + amount * (WEIGHTS[stat] or 0)
    end
    return total
end

---@param item KnownItem? one with a slot
---@param seed integer
---@return number
function worth.ofGear(item, seed)
    if not item then
        return 0
    end
    local enchantments = item.enchantment + ENCHANTMENTS_TO_COME
    local total = worth.ofBonus(item.bonus) + enchantments * worth.ofBonus(item.enchanted)
    for _, percent in pairs(item.resists) do
        total = total + percent * PER_RESISTED_PERCENT
    end
    total = total + (item.hasKnack and KNACK or 0) + (item.hasAbility and ABILITY or 0)
    local fancy = (MOST_FANCY[item.slot] or MOST_FANCY.other) * taste(seed, item.kind)
    return total - (item.isCursed and CURSE or 0) + fancy
end

---@param items KnownItem[]
---@param slot string
---@return KnownItem?
function worth.wornIn(items, slot)
    return lists.find(items, function(item)
        return item.worn and item.slot == slot
    end)
end

---@param item KnownItem one with no slot
---@return number worth of one
local function ofSupply(item)
    local virtues = lore.of(item.kind)
    if item.hasAbility or item.hasKnack then
        return TOOL
    end
    local price = item.price or virtues.isBoon and BOON_PRICE or USUAL_PRICE
    return price / GOLD_A_POINT + HEALING * math.min(1, 2 * virtues.heals)
end

---@param item KnownItem
---@param outlook Outlook
---@return number gain from having it, given what else she has
function worth.of(item, outlook)
    local items, seed = outlook:items(), outlook.seed
    if item.slot then
        return worth.ofGear(item, seed) - worth.ofGear(worth.wornIn(items, item.slot), seed)
    end
    return ofSupply(item) * math.sqrt(item.count)
end

---@param item KnownItem one that she could come by
---@param outlook Outlook
---@return number gain which is less for each that she has already
function worth.ofAnother(item, outlook)
    local owned = lists.find(outlook:items(), function(other)
        return other.kind == item.kind
    end)
    if not owned then
        return worth.of(item, outlook)
    end
    local isUsedUp = item.isUsable or item.isMissile
    return isUsedUp and ofSupply(item) / (1 + SURFEIT * owned.count) or 0
end

---@param item KnownItem
---@param depth integer
---@return number health that using one up must save
function worth.ofKeeping(item, depth)
    local price = lore.of(item.kind).oil > 0 and 2 * USUAL_PRICE or item.price or USUAL_PRICE
    return price * (6 + depth) / (60 * math.sqrt(item.count))
end

return worth
