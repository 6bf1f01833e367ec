-- How the tactician answers a choice.
local lists = require("engine.base.lists")
local taste = require("games.dungeon.bot.taste")
local worth = require("games.dungeon.bot.worth")

-- A taste goes from 0 to 1. Each lesson that she knows adds this, if it has all the same tags.
local LEAN = 0.15
local LEAST_GAIN = 0.3

---@alias Appeal fun(option: KnownOption, outlook: Outlook): number

---@type Appeal
local function appealOfLesson(option, outlook)
    local lesson = option.lesson
    if not lesson then
        return -1
    end
    local appeal = taste(outlook.seed, "lesson " .. lesson.id)
    for _, known in ipairs(outlook:lessons()) do
        for _, tag in ipairs(lesson.tags) do
            appeal = appeal + (lists.indexOf(known.tags, tag) and LEAN / #lesson.tags or 0)
        end
    end
    return appeal
end

---She spreads them over what she wears, with most where they do most.
---@type Appeal
local function appealOfEnchanting(option)
    local item = option.item
    if not (item and item.worn) then
        return item and 0 or -1
    end
    return worth.ofBonus(item.enchanted) / (3 + item.enchantment)
end

---@type Appeal
local function appealOfDropping(option, outlook)
    local found = outlook:itemUnderfoot()
    if not (option.item and found) then
        return option.item and -1 or LEAST_GAIN
    end
    return worth.of(found, outlook) - math.max(0, worth.of(option.item, outlook))
end

---@type Appeal
local function appealOfKeepingAll(option)
    return option.item and 0 or 1
end

---@type Appeal
local function appealOfPrize(option, outlook)
    return option.item and worth.ofAnother(option.item, outlook) or LEAST_GAIN
end

---@type table<string, Appeal> by choice
local APPEALS = {
    lesson = appealOfLesson,
    enchantment = appealOfEnchanting,
    full_pack = appealOfDropping,
    pedlar_trade = appealOfKeepingAll,
}

---@param options KnownOption[]
---@return boolean
local function arePrizes(options)
    return #lists.filter(options, function(option)
        return option.item
    end) > 1
end

---@param outlook Outlook
---@param choice KnownChoice
---@param whims Random for a conversation
---@return integer number of an option
return function(outlook, choice, whims)
    local options = choice.options
    local appeal = APPEALS[choice.id] or arePrizes(options) and appealOfPrize
    if not appeal then
        return whims:between(1, #options)
    end
    local best = lists.least(options, function(option)
        return -appeal(option, outlook)
    end)
    return lists.indexOf(options, best) --[[@as integer]]
end
