local dungeon = require("dungeon")
local pack = require("items.kit.pack")

-- What the Pedlar does besides selling: he buys spare gear, and unpicks enchantments so that they
-- can go on something else.
local trade = {}

local RESALE_SHARE, USUAL_PRICE, FEE = 3, 30, 30

---@param stack Stack
---@return integer gold for one
function trade.offerFor(stack)
    return (dungeon.definition(stack.kind).price or USUAL_PRICE) // RESALE_SHARE
end

---@param player Player
---@param stack Stack
---@return table? option
local function dealFor(player, stack)
    local item = dungeon.definition(stack.kind)
    if stack.enchantment then
        local fee = FEE * stack.enchantment
        local label = ("Unpick %s, for %d gold"):format(pack.labelOf(stack), fee)
        local description = "Each of its enchantments becomes a scroll again."
        return player.gold >= fee and pack.optionFor(stack, label, description) or nil
    elseif (item.slot or item.ability) and pack.takesRoom(stack) then
        local label = ("Sell %s, for %d gold"):format(item.name, trade.offerFor(stack))
        return pack.optionFor(stack, label)
    end
end

---@param player Player
---@return table[] options
function trade.deals(player)
    local deals = {}
    for _, stack in ipairs(player.inventory.stacks) do
        deals[#deals + 1] = dealFor(player, stack)
    end
    return deals
end

---@param player Player
---@param stack Stack
local function unpick(player, stack)
    local count = assert(stack.enchantment)
    player.gold, stack.enchantment = player.gold - FEE * count, nil
    player.run:say("The Pedlar gets out a very small pair of scissors.")
    player:receive("scroll_enchant", count)
end

dungeon.register.choice("pedlar_trade", {
    prompt = '"I also buy, and I unpick."',
    options = function(run, state)
        local pedlar = state.pedlar
        local deals = pedlar:exists()
            and pedlar:rangeTo(run.player) == 1
            and trade.deals(run.player)
        if not (deals and deals[1]) then
            return {}
        end
        local declining = { label = "Nothing today", sprite = "pedlar", value = "nothing" }
        return dungeon.lists.extend({ declining }, deals)
    end,
    take = function(run, kind, state)
        local player = run.player
        local stack = kind ~= "nothing" and player.inventory:find(kind)
        if stack and stack.enchantment then
            unpick(player, stack)
        elseif stack then
            player:receive("gold", trade.offerFor(stack))
            player.inventory:spend(kind)
            run:offer("pedlar_trade", state)
        end
    end,
})

return trade
