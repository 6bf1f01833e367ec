local curses = require("items.kit.curses")
local dungeon = require("dungeon")

-- What the hero has room for, and how things go into her pack and out of it. Only what turns up by
-- chance takes room, so nothing that a level or a quest needs is ever refused.
local lists = dungeon.lists

local pack = {}

---@param stack Stack
---@return boolean
function pack.takesRoom(stack)
    return not stack.worn and dungeon.definition(stack.kind).depths ~= nil
end

---@param player Player
---@return Stack[] stacks those that count toward `packSize`
function pack.load(player)
    return lists.filter(player.inventory.stacks, pack.takesRoom)
end

---@param player Player
---@return boolean
function pack.isFull(player)
    return #pack.load(player) >= dungeon.numbers.packSize
end

---@param player Player
---@param kind string an item, or gold
---@return boolean
function pack.hasRoomFor(player, kind)
    local item = dungeon.definition(kind)
    if not item.depths or player:carries(kind) then
        return true
    end
    local goesOn = item.slot and not player.inventory:wornIn(item.slot) and not curses.isOn(item)
    return goesOn or not pack.isFull(player)
end

---@param stack Stack
---@return string label such as "sword +2" or "dart ×3"
function pack.labelOf(stack)
    local enchantment = stack.enchantment and " +" .. stack.enchantment or ""
    local count = stack.count > 1 and " ×" .. stack.count or ""
    return dungeon.definition(stack.kind).name .. enchantment .. count
end

---@param stack Stack
---@param label string
---@param description? string by default, the item's
---@return table option for a choice, whose value is the stack's kind
function pack.optionFor(stack, label, description)
    local item = dungeon.definition(stack.kind)
    return {
        label = label,
        description = description or item.description,
        sprite = item.sprite or item.id,
        value = item.id,
        item = item.id,
    }
end

---@param player Player
---@param stack Stack
function pack.drop(player, stack)
    player.run.level:spawn(stack.kind, player:tile(), {
        amount = stack.count,
        points = stack.points,
        enchantment = stack.enchantment,
        isDropped = true,
    })
    player.run:say("{hero} puts down the {name}.", nil, dungeon.definition(stack.kind))
    for _ = 1, stack.count do
        player.inventory:spend(stack.kind)
    end
end

---@param player Player
---@param kind string
---@param amount? integer
local function stow(player, kind, amount)
    if curses.isOn(dungeon.definition(kind)) then
        curses.stow(player, kind, amount or 1)
    else
        player:receive(kind, amount)
    end
end

---Whether or not there is room. Putting something down neither mends it nor disenchants it.
---@param player Player
---@param thing Entity
function pack.take(player, thing)
    thing:remove()
    stow(player, thing.kind, thing.amount)
    local stack = (thing.points or thing.enchantment) and player.inventory:find(thing.kind)
    if stack and thing.points then
        stack.points = math.min(stack.points, thing.points)
    end
    if stack and thing.enchantment then
        stack.enchantment = (stack.enchantment or 0) + thing.enchantment
    end
end

---Leaves it at her feet. Only the first time is she asked what she would give up for it.
---@param player Player
---@param thing Entity
function pack.refuse(player, thing)
    local words = "{hero} has no room for {item}, unless {they} drops something here."
    player.run:say(words, "quiet", { item = thing })
    if not (thing.isPassedOver or thing.isDropped) then
        thing.isPassedOver = true
        player.run:offer("full_pack", { thing = thing })
    end
end

---Puts one stack down, and takes what was lying there if that has made room for it.
---@param player Player
---@param stack Stack
function pack.exchange(player, stack)
    local lying = lists.find(player:tile():contents(), function(thing)
        return thing:is("item") and not pack.hasRoomFor(player, thing.kind)
    end)
    pack.drop(player, stack)
    if lying and pack.hasRoomFor(player, lying.kind) then
        pack.take(player, lying)
    end
end

---Like `receive`, but what she has no room for lands at her feet.
---@param player Player
---@param kind string
---@param amount? integer
function pack.give(player, kind, amount)
    if pack.hasRoomFor(player, kind) then
        stow(player, kind, amount)
    else
        pack.refuse(player, player.run.level:spawn(kind, player:tile(), { amount = amount }))
    end
end

dungeon.register.choice("full_pack", {
    prompt = function(_, state)
        return ("The pack is full. What makes way for %s?"):format(state.thing:theName())
    end,
    options = function(run, state)
        local thing = state.thing
        if not (thing:exists() and thing:tile() == run.player:tile()) then
            return {}
        end
        local item = thing:definition()
        local options = {
            {
                label = "Leave " .. thing:theName(),
                description = item.description,
                sprite = item.sprite or item.id,
                value = "nothing",
            },
        }
        for _, stack in ipairs(pack.load(run.player)) do
            table.insert(options, pack.optionFor(stack, "Drop " .. pack.labelOf(stack)))
        end
        return options
    end,
    take = function(run, kind, state)
        if kind ~= "nothing" then
            pack.drop(run.player, assert(run.player.inventory:find(kind)))
            pack.take(run.player, state.thing)
        end
    end,
})

return pack
