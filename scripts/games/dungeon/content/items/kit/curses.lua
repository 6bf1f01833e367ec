local dungeon = require("dungeon")

-- Cursed gear says what is wrong with it. Once she has chosen to put it on, it clings until the
-- next depth, so she cannot have its gift in a fight and be rid of its price afterward.
local curses = {}

---@param item table a definition
---@return boolean
function curses.isOn(item)
    return dungeon.lists.indexOf(item.tags, "cursed") ~= nil
end

---Into the pack, even if its slot is free.
---@param player Player
---@param kind string
---@param amount integer
function curses.stow(player, kind, amount)
    local run, item = player.run, dungeon.definition(kind)
    player.inventory:add(kind, amount)
    run:say("{hero} takes the {name}, and thinks twice before trying on a curse.", "good", item)
    run:sound("pickup")
    run:emit({ type = "gained", kind = item.id, amount = amount, tile = player:tile() })
end

---@param player Player
---@param stack Stack just put on
function curses.bind(player, stack)
    local item = dungeon.definition(stack.kind)
    if curses.isOn(item) then
        stack.clingsOn = player.run.level.depth
        player.run:say("The curse takes hold, until the next depth.", "bad")
    end
end

---@param player Player
---@param stack Stack?
---@return boolean clings and if it does, she is told so
function curses.refusesToLeave(player, stack)
    if not (stack and stack.worn and stack.clingsOn == player.run.level.depth) then
        return false
    end
    local words = "The curse keeps the {name} on {hero} until the next depth."
    player.run:say(words, "quiet", dungeon.definition(stack.kind))
    return true
end

return curses
