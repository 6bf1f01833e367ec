local dungeon = require("dungeon")

---@param player Player
---@param words string a number on the sheet, a name, or a full name
---@return Stack?
local function findStack(player, words)
    local stacks = player.inventory.stacks
    return stacks[tonumber(words)]
        or dungeon.lists.find(stacks, function(stack)
            return stack.kind == words
                or dungeon.definition(stack.kind).name:lower() == words:lower()
        end)
end

dungeon.register.command("use", {
    usage = "ITEM",
    help = "drink, equip or take off an item, by name or by number",
    perform = function(run, ...)
        local player = run.player
        local stack = findStack(player, table.concat({ ... }, " "))
        if not stack then
            run:say("Dot has no such thing.", "quiet")
            return false
        end

        local definition = dungeon.definition(stack.kind)
        if definition.use then
            return definition.use(player) and player.inventory:spend(stack.kind)
        elseif not definition.slot then
            run:say(("The %s is used when it is needed."):format(definition.name), "quiet")
            return false
        elseif stack.worn then
            stack.worn = nil
        else
            player.inventory:wear(stack)
        end
        run:say(("Dot %s the %s."):format(stack.worn and "equips" or "puts away", definition.name))
        run:sound("pickup")
        return true
    end,
})
