local cases = require("engine.hunting.cases")
local games = require("engine.mods.games")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")

---Cuts a failing case down while the same fault remains.
---@class Shrinker
---@field private quarry Quarry
---@field private signature string
---@field private mustStop fun(case: HuntCase): boolean is given the one in hand
---@field private seeds integer how many to try a smaller case with
---@overload fun(quarry: Quarry, fault: Finding, mustStop: fun(case: HuntCase): boolean): Shrinker
local Shrinker = class()

-- How many steps before the end a run is drawn afresh.
local CUTS = { 1, 2, 3, 4, 5, 6, 8, 11, 15, 22, 35 }
local SEEDS_FOR_LUCK, SEEDS_FOR_SKETCH = 6, 5
-- A field that a mod has set may itself be the bug, so it is copied into a test only to avoid more
-- steps than this.
local MOST_STEPS_WITHOUT_FIELDS = 12
-- Thinning a longer case is slow, and luck undoes it, so it is first drawn afresh near its end.
local MOST_STEPS_THINNED_FIRST = 6
local STEPS_FROM_SNAPSHOT, MOST_STEPS_IN_TEST = 12, 40
local EVERY_OFFSET_BELOW, LONGEST_PERIOD = 16, 3
local SECONDS_FOR_ENDLESS = 0.05

function Shrinker:init(quarry, fault, mustStop)
    self.quarry, self.signature, self.mustStop = quarry, cases.signatureOf(fault), mustStop
    self.seeds = 1
end

---@param case HuntCase
---@return HuntCase? failing without the steps after the fault; nil if it lacks that fault
---@return Finding?
function Shrinker:confirm(case)
    local outcome = cases.play(self.quarry, case)
    if outcome.fault and cases.signatureOf(outcome.fault) == self.signature then
        return cases.with(case, { steps = outcome.steps }), outcome.fault
    end
end

---@private
---@param case HuntCase
---@return boolean
function Shrinker:isLarge(case)
    return case.snapshot ~= nil or self.quarry.isLarge(case)
end

---Taking anything away changes the dice, so a fault that needs luck is given other seeds.
---@private
---@param case HuntCase
---@param seeds? integer
---@return HuntCase?
function Shrinker:try(case, seeds)
    local isLarge, allowed = self:isLarge(case), guard.secondsAllowed
    if self.signature:find("^endless") then
        guard.secondsAllowed = SECONDS_FOR_ENDLESS * (isLarge and 10 or 1)
    end
    local failing
    for seed = 0, isLarge and 0 or (seeds or self.seeds) - 1 do
        if not failing and not self.mustStop(case) then
            failing = self:confirm(seed == 0 and case or cases.withOption(case, "seed", seed))
        end
    end
    guard.secondsAllowed = allowed
    return failing
end

---Leaves out ever smaller stretches of a list.
---@private
---@param case HuntCase
---@param name "steps"|"parts"
---@return HuntCase
function Shrinker:thin(case, name)
    local size = #case[name]
    while size > 0 do
        local first = 1
        while first + size - 1 <= #case[name] do
            local shorter = cases.spliced(case[name], first, first + size - 1)
            local smaller = self:try(cases.with(case, { [name] = shorter }))
            local stride = size <= 2 and #case[name] < EVERY_OFFSET_BELOW and 1 or size
            case, first = smaller or case, smaller and first or first + stride
        end
        size = size == 3 and 2 or size // 2
    end
    return case
end

---What goes wrong the third time can often be had by doing the first few steps over and over.
---@param case HuntCase
---@return HuntCase[]
local function repetitionsOf(case)
    local repetitions = {}
    for period = 1, math.min(LONGEST_PERIOD, #case.steps - 2) do
        local steps = {}
        for index = 1, #case.steps - 1 do
            steps[index] = case.steps[(index - 1) % period + 1]
        end
        table.insert(repetitions, cases.with(case, { steps = steps }))
    end
    return repetitions
end

---@private
---@param case HuntCase
---@return HuntCase[]
function Shrinker:simplerThan(case)
    local simpler =
        lists.extend(repetitionsOf(case), case.snapshot and {} or self.quarry.simpler(case))
    local plain = self.quarry.plainStep
    for index, step in ipairs(#case.steps <= MOST_STEPS_IN_TEST and case.steps or {}) do
        if step ~= plain and step ~= cases.SAVE then
            local steps = cases.spliced(case.steps, index, index, plain)
            table.insert(simpler, cases.with(case, { steps = steps }))
        end
    end
    return simpler
end

---@private
---@param case HuntCase
---@return HuntCase case the same one, if nothing could be done
function Shrinker:simplify(case)
    local index, candidates = 1, self:simplerThan(case)
    while candidates[index] do
        local simpler = self:try(candidates[index])
        if simpler then
            case, candidates = simpler, self:simplerThan(simpler)
        else
            index = index + 1
        end
    end
    return case
end

---@private
---@param case HuntCase
---@return HuntCase
function Shrinker:reduce(case)
    repeat
        local before = case
        case = self:simplify(self:thin(self:thin(case, "steps"), "parts"))
    until case == before
    return case
end

---@private
---@param case HuntCase
---@return HuntCase
function Shrinker:reduceWithLuck(case)
    self.seeds = 1
    case = self:reduce(case)
    for seed = 1, self:isLarge(case) and 0 or SEEDS_FOR_LUCK do
        if not self:try(cases.withOption(case, "seed", seed)) then
            self.seeds = SEEDS_FOR_LUCK
            return self:reduce(case)
        end
    end
    return self:isLarge(case) and case or self:try(cases.withOption(case, "seed", 1)) or case
end

---Plays the case, and hands over the run at each of some points before its end.
---@private
---@param case HuntCase
---@param cuts integer[] numbers of steps that are left
---@param take fun(run: any, steps: string[])
function Shrinker:visitCuts(case, cuts, take)
    local saveAt = lists.indexOf(case.steps, cases.SAVE) or math.huge
    cases.play(self.quarry, case, nil, function(run, taken)
        local isCut = lists.indexOf(cuts, #case.steps - #taken + 1) or #taken == 1
        if #taken == saveAt or #taken < saveAt and isCut then
            guard.try(take, run, table.move(case.steps, #taken, #case.steps, 1, {}))
        end
    end)
end

---@private
---@param case HuntCase
---@return number
function Shrinker:costOf(case)
    return self:isLarge(case) and math.huge or 3 * #case.steps + 2 * #case.parts
end

---Draws the run as it is shortly before the fault, and starts from that.
---@private
---@param case HuntCase
---@param hasOwnFields boolean
---@return HuntCase
function Shrinker:redraw(case, hasOwnFields)
    local byCut = {}
    self:visitCuts(case, CUTS, function(run, steps)
        if #steps <= MOST_STEPS_IN_TEST and (#steps < #case.steps or self:isLarge(case)) then
            table.insert(byCut, 1, self.quarry.sketches(run, steps, hasOwnFields))
        end
    end)
    for _, sketches in ipairs(byCut) do
        local failing
        for _, sketch in ipairs(sketches) do
            failing = failing or self:try(sketch, SEEDS_FOR_SKETCH)
        end
        failing = failing and self:reduceWithLuck(failing)
        if failing and self:costOf(failing) < self:costOf(case) then
            return failing
        end
    end
    return case
end

---@private
---@param case HuntCase
---@return HuntCase case that starts from a snapshot, some steps before the fault
function Shrinker:fromSnapshot(case)
    local game, latest = games.rules(self.quarry.manner.game), nil
    self:visitCuts(case, { STEPS_FROM_SNAPSHOT }, function(run, steps)
        if not latest or #steps >= STEPS_FROM_SNAPSHOT then
            local snapshot, parts = game.encode(run), self.quarry.contentsOf(run)
            latest = { options = {}, snapshot = snapshot, parts = parts, steps = steps }
        end
    end)
    return latest and self:confirm(latest) or case
end

---@param case HuntCase one that has the fault
---@param fault Finding as that case has it
---@return Sighting
function Shrinker:shrink(case, fault)
    local original = case
    local isUnwieldy = self:isLarge(case) or #case.steps > MOST_STEPS_THINNED_FIRST
    case = isUnwieldy and self:redraw(case, false) or case
    if case.snapshot then
        case = self:thin(case, "steps")
    else
        case = self:reduceWithLuck(case)
    end
    repeat
        local before = case
        local isLong = #case.steps > 1 or self:isLarge(case) and case ~= original
        case = isLong and self:redraw(case, false) or case
    until case == before
    if case.snapshot or #case.steps > MOST_STEPS_WITHOUT_FIELDS then
        case = self:redraw(case, true)
    end
    if case.snapshot or #case.steps > MOST_STEPS_IN_TEST then
        case = self:reduce(self:fromSnapshot(case))
    end
    local shrunk, remaining = self:confirm(case)
    return { case = shrunk or original, fault = remaining or fault }
end

return Shrinker
