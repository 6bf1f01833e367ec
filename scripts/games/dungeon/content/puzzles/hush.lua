local dungeon = require("dungeon")
local workings = require("puzzles.workings")

-- Puzzles of noise. A bell's sleepers wake by rule and never by chance, so that care is enough.
local lists = dungeon.lists

local CREAK_LOUDNESS, WAKING_STRENGTH = 10, 3

---@param sleeper Monster
---@return boolean
local function isUp(sleeper)
    return not (sleeper:exists() and sleeper:hasStatus("asleep"))
end

workings.register("hush_bell", {
    name = "hush bell",
    description = "A seal, open while all who slept here sleep on. They will put up with a lamp "
        .. "and soft footsteps, but not with clanking armour close by, or anything louder.",
    glyph = "N",
    obstacle = "solid",
}, {
    openName = "silent hush bell",
    prepare = function(bell)
        bell.sleepers = workings.foesIn(workings.roomOf(bell))
        for _, sleeper in ipairs(bell.sleepers) do
            sleeper:addStatus("asleep", 1000000)
            sleeper.statuses.asleep.isDeep, sleeper.bell = true, bell
        end
    end,
    isOpen = function(bell)
        return not lists.find(bell.sleepers, isUp)
    end,
})

dungeon.register.listener("bell_sleepers_wake", {
    event = "heard",
    handle = function(event, run)
        local sleeper = event.entity
        local isRoused = sleeper.bell and event.strength >= WAKING_STRENGTH and not isUp(sleeper)
        -- What goes on before she has come in is not held against her.
        if isRoused and run.player:tile():room() == sleeper:tile():room() then
            sleeper:removeStatus("asleep")
            sleeper.awareness, sleeper.lastKnown = "searching", event.tile
            run:say("The noise wakes {name}.", "bad", { name = sleeper })
            run:interrupt()
        end
    end,
})

---@param board Entity
---@param creature Creature
---@return boolean
local function creaks(board, creature)
    return not creature:is("flying") and board:tile():amountOf("water") == 0
end

dungeon.register.terrain("creaky_board", {
    name = "creaky board",
    description = "It shrieks when it is stepped on, unless it is wet.",
    glyph = '"',
    harms = creaks,
    enter = function(board, mover)
        if creaks(board, mover) then
            if board:isLit() then
                board.run:say("The board shrieks.", "loud")
                board.run:sound("screech")
            end
            board:tile():noise(CREAK_LOUDNESS, mover)
        end
    end,
})
