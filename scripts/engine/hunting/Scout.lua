local Coverage = require("engine.hunting.Coverage")
local cases = require("engine.hunting.cases")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")

---@class Sighting
---@field case HuntCase
---@field fault Finding
---@field isHurried? boolean whether shrinking was stopped before it was done

---@class Lead
---@field case HuntCase
---@field lengths table<integer, integer> by feature, how many of its steps reach that

---What a batch of trials adds to a hunt. It is plain data.
---@class ScoutReport
---@field trials integer
---@field steps integer
---@field leads Lead[]
---@field sightings Sighting[] of faults that were not known

---Runs trials. A case that reaches something new is kept as a lead, and later ones build on it.
---@class Scout
---@field known table<string, true> the signatures of faults
---@field private quarry Quarry
---@field private coverage Coverage
---@field private taste Taste
---@field private leads table<integer, Lead> by feature
---@field private features integer[]
---@overload fun(quarry: Quarry, coverage: Coverage, taste: Taste): Scout
local Scout = class()

local LEAD_SHARE, LARGE_LEAD_SHARE, CONTENDERS = 0.5, 0.05, 4
local SAVE_SHARE, CUT_SHARE, VARY_SHARE = 0.25, 0.4, 0.7
local LATEST_SAVE, LONGEST_LEAD = 8, 80
-- Less than play allows, since a turn that never ends may be met again and again.
local SECONDS_A_TURN = 0.75

function Scout:init(quarry, coverage, taste)
    self.quarry, self.coverage, self.taste = quarry, coverage, taste
    self.known, self.leads, self.features = {}, {}, {}
end

---@param lead Lead
function Scout:keep(lead)
    for feature in pairs(lead.lengths) do
        self.features[#self.features + 1] = not self.leads[feature] and feature or nil
        self.leads[feature] = lead
    end
end

---@private
---@param random Random
---@return HuntCase
function Scout:nextCase(random)
    local contenders = {}
    for index = 1, CONTENDERS do
        contenders[index] = random:pick(self.features)
    end
    local rarest = lists.least(contenders, function(feature)
        return self.coverage.trials[Coverage.probeOf(feature)]
    end)
    local lead = self.leads[rarest]
    local share = lead and self.quarry.isLarge(lead.case) and LARGE_LEAD_SHARE or LEAD_SHARE
    if not (rarest and random:chance(share)) then
        self.taste:aim(random)
        return self.quarry.invent(self.taste)
    end
    self.taste:aim(random, Coverage.probeOf(rarest))
    local length = lead.lengths[rarest]
    local kept = random:chance(CUT_SHARE) and random:between(0, length) or length
    local steps = lists.filter(table.move(lead.case.steps, 1, kept, 1, {}), function(step)
        return step ~= cases.SAVE
    end)
    local case = cases.with(lead.case, { steps = steps })
    return random:chance(VARY_SHARE) and self.quarry.vary(case, self.taste) or case
end

---@private
---@param case HuntCase
---@param random Random
---@return fun(run: any): string? more steps, which may include a save
function Scout:driverFor(case, random)
    local drive = self.quarry.driver(case, self.taste)
    local untilSave = random:chance(SAVE_SHARE) and random:between(1, LATEST_SAVE) or 0
    return function(run)
        untilSave = untilSave - 1
        if untilSave == 0 then
            return cases.SAVE
        end
        local chose, step = guard.try(drive, run)
        return chose and step or nil
    end
end

---@param random Random
---@param report ScoutReport
---@param beforeStep? fun(case: HuntCase) is given it with each step to come, and at first with none
function Scout:trial(random, report, beforeStep)
    local case, lengths, taken = self:nextCase(random), {}, 0
    self.coverage:listen(function(feature)
        local lead = self.leads[feature]
        local isShorter = taken < (lead and lead.lengths[feature] or LONGEST_LEAD)
        lengths[feature] = isShorter and taken or nil
    end)
    if beforeStep then
        beforeStep(cases.with(case, { steps = {} }))
    end
    local allowed = guard.secondsAllowed
    guard.secondsAllowed = SECONDS_A_TURN
    local outcome = cases.play(self.quarry, case, self:driverFor(case, random), function(_, steps)
        taken = #steps
        if beforeStep then
            beforeStep(cases.with(case, { steps = steps }))
        end
    end)
    guard.secondsAllowed = allowed
    self.coverage:listen(nil)
    self.coverage:settle()
    report.trials, report.steps = report.trials + 1, report.steps + #outcome.steps

    local signature = outcome.fault and cases.signatureOf(outcome.fault)
    if signature and not self.known[signature] then
        self.known[signature] = true
        local failing = cases.with(case, { steps = outcome.steps })
        table.insert(report.sightings, { case = failing, fault = lists.copy(outcome.fault) })
    elseif not signature and next(lengths) then
        local steps = table.move(outcome.steps, 1, LONGEST_LEAD, 1, {})
        table.insert(
            report.leads,
            { case = cases.with(case, { steps = steps }), lengths = lengths }
        )
        self:keep(report.leads[#report.leads])
    end
end

return Scout
