-- A case is a situation and the steps to take in it, as plain data that is never changed in place.
-- It is set up by running the very lines that its test will have.
local Examiner = require("engine.hunting.Examiner")
local FileLocals = require("engine.hunting.FileLocals")
local games = require("engine.mods.games")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")

---@class HuntCase
---@field options table for the Scenario; it has a `seed`
---@field parts any[] what is set up, each of which can be left out
---@field steps string[]
---@field snapshot? string in place of a set-up; the parts then name what is kept of it

---What hunting must be told of a game. Each game's `hunting` folder returns one.
---@class Quarry
---@field manner Manner
---@field plainStep string the one that does least
---@field invent fun(taste: Taste): HuntCase one with no steps yet
---@field vary fun(case: HuntCase, taste: Taste): HuntCase
---@field driver fun(case: HuntCase, taste: Taste): fun(run: any): string? gives further steps
---@field opening fun(facts: table): HuntCase the start of a run
---@field setUpOf fun(case: HuntCase): string[] lines that make a local `scenario`
---@field runOf fun(scenario: any): any
---@field subjectOf fun(case: HuntCase): string a few words for a test's name
---@field isNatural fun(case: HuntCase): boolean whether it starts as the game itself would
---@field isLarge fun(case: HuntCase): boolean whether it is slow to set up, or not there to be read
---@field simpler fun(case: HuntCase): HuntCase[] by any means but leaving out parts and steps
---@field sketches fun(run: any, steps: string[], hasOwnFields: boolean): HuntCase[] smallest first
---@field contentsOf fun(run: any): string[] names of what can be taken out of it
---@field strip fun(run: any, isKept: table<string, true>)

---@class CaseOutcome
---@field fault? Finding
---@field steps string[] those that were taken

local cases = {}

local SET_UP = "setup"

---The step at which the run is saved. The steps after it are taken twice, once from that save.
cases.SAVE = "!save"

---@param name string
---@return Quarry
function cases.quarryOf(name)
    return (require(("games.%s.hunting"):format(name)))
end

---@generic T: table
---@param case T or a part of one
---@param changes table
---@return T
function cases.with(case, changes)
    local changed = lists.copy(case)
    for name, value in next, changes do
        changed[name] = value
    end
    return changed
end

---@generic T: HuntCase
---@param case T
---@param name string
---@param value any
---@return T
function cases.withOption(case, name, value)
    local options = lists.copy(case --[[@as HuntCase]].options)
    options[name] = value
    return cases.with(case, { options = options })
end

---@generic T
---@param list T[]
---@param first integer
---@param last integer
---@param ... T
---@return T[] copy with these in place of that stretch
function cases.spliced(list, first, last, ...)
    local copy = lists.extend(table.move(list, 1, first - 1, 1, {}), { ... })
    return table.move(list, last + 1, #list, #copy + 1, copy)
end

---@param quarry Quarry
---@param case HuntCase
---@return any run
function cases.setUp(quarry, case)
    local name = quarry.manner.game
    if case.snapshot then
        local run, isKept = games.rules(name).decode(case.snapshot, "cannot load"), {}
        for _, part in ipairs(case.parts) do
            isKept[part] = true
        end
        quarry.strip(run, isKept)
        return run
    end
    local source = table.concat(quarry.setUpOf(case), "\n") .. "\nreturn scenario"
    local chunk = assert(load(source, "=" .. SET_UP, "t", { Scenario = games.scenario(name) }))
    return quarry.runOf(chunk())
end

---A state that is broken as it is set up may be one that play could never reach, and is no fault.
---Nor is an error in a line of the set-up itself.
---@param quarry Quarry
---@param case HuntCase
---@return Examiner?
---@return Finding?
local function begin(quarry, case)
    FileLocals.of(games.rules(quarry.manner.game).library):reset()
    local isSetUp, run = guard.try(cases.setUp, quarry, case)
    if not isSetUp then
        return nil, not run.message:find("^" .. SET_UP .. ":%d+:") and run or nil
    end
    local examiner = Examiner(quarry.manner, run)
    local fault = examiner:begin()
    if fault and fault.sort == "invariant" and (case.snapshot or not quarry.isNatural(case)) then
        return nil
    end
    return examiner, fault
end

---@param quarry Quarry
---@param case HuntCase
---@param more? fun(run: any): string? gives steps once the case's own have run out
---@param beforeStep? fun(run: any, steps: string[]) is given those taken, and the one to come
---@return CaseOutcome
function cases.play(quarry, case, more, beforeStep)
    local examiner, fault = begin(quarry, case)
    local steps, isSaved = {}, false
    while examiner and not fault do
        local step = case.steps[#steps + 1] or more and more(examiner.run)
        if not step then
            fault = isSaved and examiner:compareWithLoaded() or nil
            break
        end
        table.insert(steps, step)
        if beforeStep then
            beforeStep(examiner.run, steps)
        end
        if step ~= cases.SAVE then
            fault = examiner:play(step)
        elseif not isSaved then
            examiner:save()
            isSaved = true
        end
    end
    return { fault = fault, steps = steps }
end

---@param case HuntCase
---@return integer
function cases.commandCount(case)
    return #lists.filter(case.steps, function(step)
        return step ~= cases.SAVE
    end)
end

---@param fault Finding
---@return boolean
function cases.isEndless(fault)
    return fault.message:find("still running after", 1, true) ~= nil
end

---Two faults with one signature are taken to be the same bug.
---@param fault Finding
---@return string
function cases.signatureOf(fault)
    local place, message = fault.place, fault.message
    if fault.sort == "loading" then
        return "loading " .. (message:match("such as `[%w_]*` in ([^,]*)") or "")
    elseif fault.sort == "stray" then
        return "stray " .. (message:match("([%a_]+) was ") or "")
    elseif cases.isEndless(fault) then
        return "endless " .. (place and place.file or "")
    elseif place then
        return ("%s:%d"):format(place.file, place.line)
    end
    return (message:gsub("^the .-'s ", ""):gsub("'.-'", ""):gsub("[%d.]+", ""))
end

return cases
