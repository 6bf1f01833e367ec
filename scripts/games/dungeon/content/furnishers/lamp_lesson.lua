local dungeon = require("dungeon")
local lairs = require("furnishers.lairs")
local tactics = require("dungeon.tactics")

-- On the way down from depth 1, a flask of oil lies among sleepers.
local lists = dungeon.lists

local HINT = "A bright lamp wakes sleepers. Turn it low ({lamp}), and creep up on them."
local SLEEPERS = 2
-- In steps: far enough that the first lesson is over.
local FEWEST_STEPS = 12

---@param level Dungeon
---@param random Random
---@return Tile? tile out in a room, as nearly on the way from the start to the exit as can be
local function chooseBed(level, random)
    local fromStart, toExit = level:reach(level.start), level:reach(level.exit)
    local beds = lists.filter(fromStart:tiles(), function(tile)
        local room = assert(tile:room())
        local isPlain = room.name ~= "path" and room ~= level.rooms[1] and not room.isVault
        return isPlain and tile:isEmpty() and #tactics.spaceBeside(tile) == 4
    end)
    return lists.least(random:shuffle(beds), function(tile)
        local steps = fromStart:steps(tile)
        local isEarly = steps < FEWEST_STEPS or level.start:sees(tile)
        local isTaken = tile:room() == level.exit:room() -- by the guards
        local penalty = (isEarly and 100 or 0) + (isTaken and 50 or 0)
        return 2 * steps + 2 * (toExit:steps(tile) or 0) + steps // 4 + penalty
    end)
end

dungeon.register.furnisher("lamp_lesson", {
    order = 25,
    furnish = function(level, random)
        local bed = level.depth == 1 and level.exit and chooseBed(level, random)
        if not bed then
            return
        end
        bed:room().isLesson, level.sleepers = true, {}
        level:spawn("oil_flask", bed)
        for index, tile in ipairs(random:shuffle(tactics.spaceBeside(bed))) do
            if index <= SLEEPERS then
                local sleeper = level:spawn("ankle_biter", tile, { isStaged = true })
                lairs.putToSleep(sleeper)
                sleeper.statuses.asleep.isDeep, level.sleepers[index] = true, sleeper
            end
        end
    end,
})

---@param sleeper Entity
---@return boolean
local function isShown(sleeper)
    return sleeper:exists() and sleeper:isLit() and sleeper:hasStatus("asleep")
end

-- They sleep through anything until she has had the hint, and a turn in which to take it.
dungeon.register.listener("hint_at_the_sleepers", {
    event = "turnEnded",
    handle = function(_, run)
        local sleepers = run.level.sleepers
        if sleepers and lists.find(sleepers, isShown) then
            run.level.sleepers = nil
            if run.player.lamp == "bright" then
                run:hint(HINT, { name = "dimming" })
            end
            run:interrupt()
            run:after(1, { type = "lesson:stir", sleepers = sleepers })
        end
    end,
})

dungeon.register.listener("the_sleepers_stir", {
    event = "lesson:stir",
    handle = function(event)
        for _, sleeper in ipairs(event.sleepers) do
            if sleeper:exists() and sleeper:hasStatus("asleep") then
                sleeper.statuses.asleep.isDeep = nil
            end
        end
    end,
})
