-- A plain-minded player, made of the same planned commands that a person has.
local Activity = require("dungeon.rules.Activity")
local Inventory = require("dungeon.rules.Inventory")
local lists = require("lib.lists")

local MOST_COMMANDS = 20000

local function worth(stack)
    local bonus = stack and Inventory.definitionOf(stack).bonus or {}
    return (bonus.strength or 0) + (bonus.speed or 0) + (bonus.armour or 0)
end

local function wishes(player)
    local sheet, inventory = player.sheet, player.inventory
    if
        3 * sheet.health < sheet.maxHealth and (player:carries("tonic") or player:carries("elixir"))
    then
        return { player:carries("tonic") and "use tonic" or "use elixir" }
    elseif #player:monstersBeside() > 0 then
        return { "attack", "wait" }
    end
    local upgrade = lists.find(inventory.stacks, function(stack)
        local slot = Inventory.definitionOf(stack).slot
        return slot and worth(stack) > worth(inventory:wornIn(slot))
    end)
    if upgrade then
        return { "use " .. upgrade.kind }
    end
    return {
        3 * sheet.health < 2 * sheet.maxHealth and "rest" or "explore",
        "descend",
        "attack",
        "wait",
    }
end

local function isPlanned(line)
    return line ~= "wait" and not line:find("^use")
end

---Plays the run to its end, and returns the commands that did it.
return function(run)
    local played = {}
    while not run.result and #played < MOST_COMMANDS do
        for _, line in ipairs(wishes(run.player)) do
            local command = line
            if isPlanned(line) then
                command = Activity(line):next(run)
            end
            if command then
                run:perform(command)
                table.insert(played, command)
                break
            end
        end
    end
    return played
end
