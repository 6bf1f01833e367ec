local dungeon = require("dungeon")

local numbers = dungeon.numbers

---@param player Player
---@param words string a number on the sheet, a name, or a full name
---@return Stack?
local function findStack(player, words)
    local stacks = player.inventory.stacks
    local stack = stacks[tonumber(words)]
        or dungeon.lists.find(stacks, function(stack)
            return stack.kind == words
                or dungeon.definition(stack.kind).name:lower() == words:lower()
        end)
    if not stack then
        player.run:say("Dot has no such thing.", "quiet")
    end
    return stack
end

---@param player Player
---@param stack Stack
---@param tile Tile? by default, that of the nearest monster
---@return boolean thrown
local function throw(player, stack, tile)
    local run, definition = player.run, dungeon.definition(stack.kind)
    local nearest = dungeon.lists.least(player:monstersInSight(), function(monster)
        return monster:rangeTo(player)
    end)
    tile = tile or nearest and nearest:tile()
    if not definition.throw then
        run:say(("The %s is not for throwing."):format(definition.name), "quiet")
    elseif not tile then
        run:say("There is nothing here to throw it at.", "quiet")
    elseif not (tile:isLit() and tile:isFloor()) or tile == player:tile() then
        run:say("Dot can throw only at some other floor that she can see.", "quiet")
    elseif tile:rangeTo(player:tile()) > numbers.throwRange then
        run:say("That is too far to throw.", "quiet")
    else
        player.inventory:spend(stack.kind)
        run:showShot(definition.sprite or definition.id, player:tile(), tile)
        run:sound("whoosh")
        definition.throw(player, tile)
        return true
    end
    return false
end

dungeon.register.command("use", {
    usage = "ITEM",
    help = "drink, read, equip or take off an item, or throw it at the nearest monster",
    perform = function(run, ...)
        local player = run.player
        local stack = findStack(player, table.concat({ ... }, " "))
        if not stack then
            return false
        end

        local definition = dungeon.definition(stack.kind)
        if definition.use then
            return definition.use(player) and player.inventory:spend(stack.kind)
        elseif definition.throw then
            return throw(player, stack)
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

dungeon.register.command("throw", {
    usage = "ITEM [X Y]",
    help = "throw an item at a cell, or at the nearest monster",
    perform = function(run, ...)
        local line = table.concat({ ... }, " ")
        local name, x, y = line:match("^(.-) (%d%d?%d?%d?) (%d%d?%d?%d?)$")
        local stack = findStack(run.player, name or line)
        return stack and throw(run.player, stack, name and run.level:tile(x + 0, y + 0))
    end,
})
