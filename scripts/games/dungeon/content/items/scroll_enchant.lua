local dungeon = require("dungeon")
local pack = require("items.kit.pack")

-- The scroll is spent only once she has chosen, so it can wait for better gear.
local lists = dungeon.lists

local STATS = { "strength", "speed", "armour", "light", "stealth", "noise", "pace" }
local SLOT_ORDER = { hand = 1, body = 2 }

---@param item table a definition
---@return string gains what one more enchantment would do; "" if nothing
local function gainsOf(item)
    local gains = {}
    for _, stat in ipairs(STATS) do
        local gain = item.enchanted[stat] or 0
        gains[#gains + 1] = gain ~= 0 and ("%+d %s"):format(gain, stat) or nil
    end
    gains[#gains + 1] = item.adjust.recharge and "a third less time to recharge" or nil
    local sentences = { gains[1] and ("Gains %s."):format(table.concat(gains, ", ")) }
    sentences[#sentences + 1] = lists.indexOf(item.tags, "deepens") and item.description or nil
    return table.concat(sentences, " ")
end

---@param stack Stack
---@return integer rank her weapon, her armour, what else she wears, and then the rest
local function rankOf(stack)
    return stack.worn and (SLOT_ORDER[dungeon.definition(stack.kind).slot] or 3) or 4
end

---@param player Player
---@return table[] options
local function optionsOf(player)
    local options = {}
    for rank = 1, 4 do
        for _, stack in ipairs(player.inventory.stacks) do
            local item = dungeon.definition(stack.kind)
            local gains = rankOf(stack) == rank and gainsOf(item) or ""
            if gains ~= "" then
                local label = ("%s +%d"):format(item.name, (stack.enchantment or 0) + 1)
                table.insert(options, pack.optionFor(stack, label, gains))
            end
        end
    end
    return options
end

dungeon.register.choice("enchantment", {
    prompt = "What shall {hero} enchant? The scroll will keep, if need be.",
    options = function(run)
        return run.player:carries("scroll_enchant") and optionsOf(run.player) or {}
    end,
    take = function(run, kind)
        local stack = assert(run.player.inventory:find(kind))
        run.player.inventory:spend("scroll_enchant")
        stack.enchantment = (stack.enchantment or 0) + 1
        local values = { name = dungeon.definition(kind).name, enchantment = stack.enchantment }
        run:say("The words crawl into the {name}: +{enchantment}.", "good", values)
        run:sound("magic")
    end,
})

dungeon.register.item("scroll_enchant", {
    name = "scroll of enchantment",
    description = "Makes one weapon, piece of armour, trinket or tool better for good.",
    glyph = "?",
    price = 100,
    use = function(player)
        local run = player.run
        if not optionsOf(player)[1] then
            run:say("{hero} has nothing to enchant yet.", "quiet")
        elseif (run:choice() or {}).id ~= "enchantment" then
            run:offer("enchantment")
        end
        return false
    end,
})

dungeon.register.listener("enchantments_are_offered", {
    event = "gained",
    handle = function(event, run)
        for _ = 1, event.kind == "scroll_enchant" and event.amount or 0 do
            run:offer("enchantment")
        end
    end,
})
