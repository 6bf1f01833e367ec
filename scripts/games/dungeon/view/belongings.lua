-- Words for what the hero has: items, traits and abilities.
local Inventory = require("games.dungeon.rules.Inventory")
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local texts = require("engine.base.texts")

local belongings = {}

local words = campaign.words

belongings.STATS = { "strength", "speed", "armour", "light", "stealth" }

local BONUSES = lists.extend(lists.extend({}, belongings.STATS), { "noise", "pace" })

---@param amountOf fun(stat: string): integer?
---@return string effects such as "+7 strength, -2 speed"
local function listed(amountOf)
    local parts = {}
    for _, stat in ipairs(BONUSES) do
        local amount = amountOf(stat) or 0
        parts[#parts + 1] = amount ~= 0 and ("%+d %s"):format(amount, stat) or nil
    end
    return table.concat(parts, ", ")
end

---@param effects string
---@param description string
---@return string
local function joined(effects, description)
    return effects == "" and description or ("%s. %s"):format(effects, description)
end

---@param stack Stack or as much of one as gives its kind and enchantment
---@param description string
---@return string details
function belongings.withBonuses(stack, description)
    local effects = listed(function(stat)
        return Inventory.bonusOf(stack, stat)
    end)
    return joined(effects, description)
end

---@param definition table an item's
---@return string details
function belongings.item(definition)
    return belongings.withBonuses(
        { kind = definition.id, count = 1 },
        words(definition.description)
    )
end

---@param name string
---@param enchantment integer?
---@return string
function belongings.enchanted(name, enchantment)
    return (enchantment or 0) ~= 0 and ("%s %+d"):format(name, enchantment) or name
end

---@param stack Stack
---@return string title
---@return string details
function belongings.stack(stack)
    local definition = Inventory.definitionOf(stack)
    local title = belongings.enchanted(definition.name, stack.enchantment)
        .. (stack.count > 1 and " ×" .. stack.count or "")
    if stack.points then
        title = ("%s (%d/%s)"):format(title, stack.points, definition.durability or "?")
    end
    return title, belongings.withBonuses(stack, words(definition.description))
end

---@param stack Stack
---@param inventory Inventory
---@return string? words what wearing it would change; nil unless it is spare gear
function belongings.comparison(stack, inventory)
    local definition = Inventory.definitionOf(stack)
    if stack.worn or not definition.slot then
        return nil
    end
    local worn = inventory:wornIn(definition.slot)
    if not worn then
        return "Nothing is worn in its place."
    end
    local changes = listed(function(stat)
        return Inventory.bonusOf(stack, stat) - Inventory.bonusOf(worn, stat)
    end)
    local rival = belongings.enchanted(Inventory.definitionOf(worn).name, worn.enchantment)
    return ("In place of the %s: %s."):format(
        rival,
        changes == "" and "the same numbers" or changes
    )
end

---@param option ChoiceOption
---@param player Player
---@return string details
function belongings.option(option, player)
    local item = option.item and registry:entry("item", option.item)
    if option.description or not item then
        return option.description or ""
    end
    local stack = player.inventory:find(item.id) or { kind = item.id, count = 1 }
    local details = select(2, belongings.stack(stack))
    return table.concat({ details, belongings.comparison(stack, player.inventory) }, " ")
end

---@param definition table a hero's, a challenge's or a lesson's
---@return string details
function belongings.trait(definition)
    local effects = listed(function(stat)
        return definition.bonus[stat]
    end)
    return joined(effects, words(definition.description))
end

---@param player Player
---@return StatusNote[] notes who she is, the run's challenges and her lessons
function belongings.traits(player)
    return lists.map(player.traits, function(trait)
        local definition = registry:get(trait.kind, trait.id)
        return {
            label = definition.name,
            description = belongings.trait(definition),
            badge = definition.sprite or definition.id,
            harmful = trait.kind == "challenge",
        }
    end)
end

---@class AbilityNote
---@field id string
---@field name string
---@field description string
---@field sprite string
---@field turns integer until it is ready

---@param player Player
---@return AbilityNote[]
function belongings.abilities(player)
    return lists.map(player:abilities(), function(ability)
        local turns = player:adjustAmount("recharge", ability.recharge, ability.id)
        local wait = turns > 0 and (" It recharges in %s."):format(texts.counted(turns, "turn"))
        return {
            id = ability.id,
            name = texts.capitalised(ability.name),
            description = words(ability.description) .. (wait or ""),
            sprite = ability.sprite or ability.id,
            turns = player:turnsUntil(ability.id),
        }
    end)
end

return belongings
