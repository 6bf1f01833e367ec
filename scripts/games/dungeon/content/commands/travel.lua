local aiming = require("world.aiming")
local dungeon = require("dungeon")
local errands = require("quests.errands")
local futility = require("commands.futility")
local walking = require("commands.walking")

-- Commands that walk for many turns. None of them starts a fight.
local lists, walk = dungeon.lists, walking.stepToward

---A first step away from a monster is hers to take; the rest would give it free blows.
---@param run GameRunner
---@return string? remark
local function threat(run)
    if lists.indexOf(run.player:threatenedTiles(), run.player:tile()) then
        return "Something is about to strike here."
    end
    local monster = lists.find(run.player:monstersBeside(), function(near)
        return not near:isStopped("acting")
    end)
    return monster and ("%s is too close for that. Fight, or step away."):format(monster:theName())
end

---@param run GameRunner
---@return Tile[]
local function interestingTiles(run)
    local player = run.player
    local tiles = player:frontier()
    for _, thing in ipairs(player:knownThings()) do
        local tile = thing:attracts(player) and thing:tile()
        if tile and tile ~= player:tile() and not futility.isSpent(thing) then
            tiles[#tiles + 1] = not tile:isHazard(player) and tile or nil
        end
    end
    return tiles
end

---@param run GameRunner
---@return Entity[] things those that she knows of among the ways on, or the goal
local function waysOn(run)
    return lists.filter(run.player:knownThings(), function(thing)
        local isExit = thing:tile() == run.level.exit and thing:is("thing")
        return thing:is("way_down") or isExit and thing:definition().obstacle ~= "solid"
    end)
end

---@param things Entity[]
---@return Tile[]
local function tilesOf(things)
    return lists.map(things, function(thing)
        return thing:tile()
    end)
end

---@param run GameRunner
---@param ways Entity[]
---@return string words
local function choiceAmong(run, ways)
    local labels = lists.map(ways, function(way)
        local label = way.destination and run.level:label(way.destination) or "down"
        return ("to the %s, %s"):format(aiming.bearing(run.player:tile(), way:tile()), label)
    end)
    return ("There is a choice of ways down: %s."):format(table.concat(labels, "; or "))
end

---@param run GameRunner
---@return string words to add
local function reminder(run)
    return errands.isUnfinished(run) and " A quest here is not finished." or ""
end

dungeon.register.command("explore", {
    help = "walk to whatever is new or worth taking, until something happens",
    plan = function(run, memory, extent)
        local danger = threat(run)
        if danger then
            return nil, danger
        end
        local goals = interestingTiles(run)
        local command, remark = walk(run, memory, goals)
        local step = command and command ~= "wait" and run.player:tile():neighbor(command)
        if step and memory.steps > 0 and step:find("fountain") then
            return nil, "The fountain has only one drink. Explore again to take it."
        elseif command or remark then
            return command, remark
        end
        local ways = waysOn(run)
        local exits = tilesOf(ways)
        if run.player:wayToward(goals, true) and not run.player:wayToward(exits) then
            return nil, "The only way on is through something harmful."
        elseif extent == "only" then
            return nil, "There is nothing left to explore."
        end
        command, remark = walk(run, memory, exits, "There is nowhere new that {hero} can get to.")
        local index = command
            and command ~= "wait"
            and lists.indexOf(exits, run.player:tile():neighbor(command))
        if index and #ways > 1 then
            return nil,
                "There is nothing left to explore. " .. choiceAmong(run, ways) .. reminder(run)
        elseif index then
            local words = "There is nothing left to explore, and %s is right here."
            return nil, words:format(ways[index]:theName()) .. reminder(run)
        end
        return command, remark
    end,
})

---Of several ways, she takes only one that she was standing beside when she was told to.
---@param run GameRunner
---@param memory table
---@param ways Entity[]
---@return string? command
---@return string? remark
local function takeWay(run, memory, ways)
    if memory.isAtExit then
        return nil
    end
    local exits = tilesOf(ways)
    local command, remark = walk(run, memory, exits, "{hero} knows no way there.")
    local step = command and command ~= "wait" and run.player:tile():neighbor(command)
    memory.isAtExit = lists.indexOf(exits, step) ~= nil
    local danger = not memory.isAtExit and threat(run)
    if danger then
        return nil, danger
    elseif memory.isAtExit and #ways > 1 and memory.steps > 0 then
        return nil, choiceAmong(run, ways) .. reminder(run) .. " Descend again for this one."
    elseif memory.isAtExit and memory.steps > 0 and errands.isUnfinished(run) then
        return nil, "A quest here is not finished. Descend again to leave it."
    end
    return command, remark
end

dungeon.register.command("descend", {
    help = "walk to the way on and take it; of two, stop beside the nearer first",
    plan = function(run, memory)
        local ways = waysOn(run)
        if run.level:place().side and ways[1] and ways[1]:is("way_up") then
            return nil, "The only way out of here is back up."
        elseif not ways[1] then
            return nil, "{hero} has not found the way on yet."
        end
        return takeWay(run, memory, ways)
    end,
})

dungeon.register.command("ascend", {
    since = 2,
    help = "walk to the way back from a side level, and take it",
    plan = function(run, memory)
        local ways = lists.filter(run.player:knownThings(), function(thing)
            return thing:is("way_up")
        end)
        if not ways[1] then
            return nil, "There is no way back up from here."
        end
        return takeWay(run, memory, ways)
    end,
})

dungeon.register.command("go", {
    usage = "X Y",
    help = "walk to a cell that {hero} has seen",
    plan = function(run, memory, x, y)
        x, y = (x or ""):match("^%d%d?%d?%d?$"), (y or ""):match("^%d%d?%d?%d?$")
        local goal = x
            and y
            and run.level:tile(tonumber(x) --[[@as integer]], tonumber(y) --[[@as integer]])
        if not (goal and goal:isSeen() and goal:isFloor()) then
            return nil, x and y and "{hero} knows of no such place." or "Give two numbers: go X Y."
        elseif memory.isLastStep or goal == run.player:tile() then
            return nil
        end
        local danger = memory.steps > 0 and threat(run)
        if danger then
            return nil, danger
        end
        local command, remark = walk(run, memory, { goal }, "{hero} knows no way there.")
        memory.isLastStep = command
            and command ~= "wait"
            and run.player:tile():neighbor(command) == goal
        return command, remark
    end,
})
