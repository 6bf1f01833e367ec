local curses = require("items.kit.curses")
local dungeon = require("dungeon")
local pack = require("items.kit.pack")
local walking = require("commands.walking")

local numbers = dungeon.numbers

---@param player Player
---@param words string a number on the sheet, or a full name
---@return Stack?
local function findStack(player, words)
    local stacks = player.inventory.stacks
    local stack = stacks[tonumber(words)]
        or dungeon.lists.find(stacks, function(stack)
            return stack.kind == words
        end)
    if not stack then
        player.run:say("{hero} has no such thing.", "quiet")
    end
    return stack
end

---@param player Player
---@param stack Stack
---@param tile Tile? by default, that of the nearest monster
---@return boolean thrown
local function throw(player, stack, tile)
    local run, definition = player.run, dungeon.definition(stack.kind)
    local nearest = dungeon.lists.least(
        walking.mostPressing(player:monstersInSight()),
        function(monster)
            return monster:rangeTo(player)
        end
    )
    tile = tile or nearest and nearest:tile()
    if not definition.throw then
        run:say("The {name} is not for throwing.", "quiet", definition)
    elseif not tile then
        run:say("There is nothing here to throw it at.", "quiet")
    elseif not (tile:isLit() and tile:isFloor()) or tile == player:tile() then
        run:say("{hero} can throw only at some other floor that {they} can see.", "quiet")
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

---@param player Player
---@param stack Stack
---@return boolean changed
local function putOnOrAway(player, stack)
    local run, definition = player.run, dungeon.definition(stack.kind)
    if curses.refusesToLeave(player, player.inventory:wornIn(definition.slot)) then
        return false
    elseif stack.worn and definition.depths and pack.isFull(player) then
        run:say(
            "The pack has no room for the {name}. Drop it, or something else.",
            "quiet",
            definition
        )
        return false
    elseif stack.worn then
        stack.worn = nil
        run:say("{hero} puts away the {name}.", nil, definition)
    else
        player.inventory:wear(stack)
        run:say("{hero} equips the {name}.", nil, definition)
        curses.bind(player, stack)
    end
    run:sound("pickup")
    return true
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
        elseif definition.slot then
            return putOnOrAway(player, stack)
        end
        local words = definition.ability and "The {name} is among {hero}'s abilities."
            or "The {name} is used when it is needed."
        run:say(words, "quiet", definition)
        return false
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

dungeon.register.command("drop", {
    since = 2,
    usage = "ITEM",
    help = "put down all that {hero} has of an item",
    perform = function(run, ...)
        local player = run.player
        local stack = findStack(player, table.concat({ ... }, " "))
        if not stack or curses.refusesToLeave(player, stack) then
            return false
        end
        pack.exchange(player, stack)
        return true
    end,
})
