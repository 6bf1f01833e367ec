-- Finds the first fault in a recording, as a case. Its hashes are not asked about, so an edit that
-- makes a turn go a little differently need not matter.
local Examiner = require("engine.hunting.Examiner")
local FileLocals = require("engine.hunting.FileLocals")
local games = require("engine.mods.games")
local guard = require("engine.mods.guard")
local hex = require("engine.base.hex")
local lists = require("engine.base.lists")

-- A case starts from a snapshot this many steps before its fault, or up to twice as many.
local STEPS_KEPT = 40

---@param quarry Quarry
---@param run any
---@return HuntCase
local function caseAt(quarry, run)
    local snapshot = games.rules(quarry.manner.game).encode(run)
    return { options = {}, snapshot = snapshot, parts = quarry.contentsOf(run), steps = {} }
end

---@param game Game
---@param recording Recording
---@param entry RecordedEntry?
---@return any run
local function startOf(game, recording, entry)
    if entry and entry.note == "state" then
        return game.decode(hex.decode(entry.command), ("%s:%d"):format(recording.path, entry.line))
    end
    local run = game.create(recording.facts)
    game.begin(run)
    return run
end

---@param quarry Quarry
---@param recording Recording
---@param mustStop fun(number: integer): boolean is given the number of commands so far
---@return HuntCase[] cases that may have the fault, the latest start first
---@return Finding? fault
return function(quarry, recording, mustStop)
    local game, cursor = games.rules(quarry.manner.game), recording.first
    local examiner, starts = nil, {}
    FileLocals.of(game.library)
    while not mustStop(cursor.number) do
        local entry, after = recording:entryAfter(cursor)
        if not entry then
            break
        elseif not examiner or entry.note == "state" then
            local began, run = guard.try(startOf, game, recording, entry)
            if not began then
                return entry.note == "state" and {} or { quarry.opening(recording.facts) }, run
            end
            examiner, starts = Examiner(quarry.manner, run), { caseAt(quarry, run) }
        end
        if not entry.note then
            local turns = entry.number - cursor.number
            local step = game.hold > 1 and ("%d %s"):format(turns, entry.command) or entry.command
            local before = not entry.hash and game.encode(examiner.run)
            if #starts[1].steps == STEPS_KEPT then
                -- The first is kept too, for a fault that depends on what a file's locals hold.
                starts = { caseAt(quarry, examiner.run), starts[1], starts[3] or starts[2] }
            end
            local fault = examiner:play(step)
            for _, start in ipairs((fault or entry.hash) and starts or {}) do
                table.insert(start.steps, step)
            end
            if fault then
                return lists.extend({ starts[2] or starts[1] }, { starts[3] }), fault
            elseif before then
                examiner = Examiner(quarry.manner, game.decode(before, "cannot undo"))
            end
        end
        cursor = after
    end
    return {}
end
