local Scout = require("engine.hunting.Scout")
local Shrinker = require("engine.hunting.Shrinker")
local Taste = require("engine.hunting.Taste")
local cases = require("engine.hunting.cases")
local clock = require("engine.clock")
local games = require("engine.mods.games")
local jobs = require("engine.host.jobs")
local lists = require("engine.base.lists")
local parcels = require("engine.hunting.parcels")
local random = require("engine.random")
local storage = require("engine.storage")

---@class HuntOrders
---@field seed integer
---@field jobs integer
---@field deadline number by the clock
---@field trials number the most to run
---@field trail string a file that it may use while it lasts

---A hunt in one game. Trials run in batches, each in a copy of this process, which therefore
---outlives whatever they do.
---@class Hunt
---@field quarry Quarry
---@field coverage Coverage
---@field trials integer
---@field steps integer
---@field fleeting table<string, Finding> by signature, those that did not come again
---@field isCutShort? boolean whether a script has ended a batch's process
---@field private orders HuntOrders
---@field private scout Scout
---@field private batches integer
---@overload fun(gameName: string, coverage: Coverage, orders: HuntOrders): Hunt
local Hunt = class()

local TRIALS_A_BATCH, LARGEST_TRAIL = 100, 16 << 20
local LEAST_SECONDS_TO_SHRINK, MOST_SECONDS_TO_SHRINK = 5, 30

function Hunt:init(gameName, coverage, orders)
    self.quarry, self.coverage, self.orders = cases.quarryOf(gameName), coverage, orders
    self.scout = Scout(self.quarry, coverage, Taste(games.rules(gameName).library, coverage))
    self.trials, self.steps, self.batches, self.fleeting = 0, 0, 0, {}
end

---@return boolean
function Hunt:isOver()
    return self.isCutShort
        or self.trials >= self.orders.trials
        or clock.seconds() >= self.orders.deadline
        or jobs.isInterrupted()
end

---In a batch's own process. It ends at the first new fault, so that this is told at once.
---@private
---@param number integer
---@param size integer
---@param beforeStep? fun(case: HuntCase)
---@return string report
function Hunt:runBatch(number, size, beforeStep)
    jobs.catchInterrupt()
    local stream = random.stream(self.orders.seed, "hunt " .. number)
    local report = { trials = 0, steps = 0, leads = {}, sightings = {} }
    local before = lists.copy(self.coverage.trials)
    while report.trials < size and not (report.sightings[1] or self:isOver()) do
        self.scout:trial(stream:split(), report, beforeStep)
    end
    report.probeTrials = {}
    for probe, count in ipairs(self.coverage.trials) do
        report.probeTrials[probe] = count - before[probe]
    end
    return parcels.wrap(report)
end

---@private
---@param answer string
---@return Sighting[]
function Hunt:absorb(answer)
    local report = parcels.unwrap(answer)
    self.trials, self.steps = self.trials + report.trials, self.steps + report.steps
    for probe, count in ipairs(report.probeTrials) do
        self.coverage.trials[probe] = self.coverage.trials[probe] + count
    end
    for _, lead in ipairs(report.leads) do
        self.scout:keep(lead)
    end
    return report.sightings
end

---Runs again a batch whose process died, leaving each step on disk before it is taken.
---@private
---@param number integer
---@param size integer
---@param reason string
---@return Sighting
function Hunt:traceDeath(number, size, reason)
    local path = self.orders.trail
    self.orders.deadline = math.huge
    jobs.each({ number, number }, 1, function()
        return self:runBatch(number, size, function(case)
            local file <close> = assert(io.open(path, "wb"))
            file:write(parcels.wrap(case))
        end)
    end, function(_, answer)
        if answer then
            os.remove(path)
        end
    end)
    local bytes = storage.read(path, LARGEST_TRAIL)
    os.remove(path)
    self.isCutShort = true
    local fault = { message = "a trial could not be finished: " .. reason }
    return { case = bytes and parcels.unwrap(bytes), fault = fault }
end

---@param sighting Sighting
---@return string shrunk with nothing in it, if the fault does not come again
function Hunt:shrinkApart(sighting)
    jobs.catchInterrupt()
    local latest = math.max(self.orders.deadline, clock.seconds() + LEAST_SECONDS_TO_SHRINK)
    local deadline, isHurried = math.min(latest, clock.seconds() + MOST_SECONDS_TO_SHRINK), false
    local shrinker = Shrinker(self.quarry, sighting.fault, function()
        isHurried = clock.seconds() >= deadline or jobs.isInterrupted()
        return isHurried
    end)
    local case, fault = shrinker:confirm(sighting.case)
    local shrunk = case and fault and shrinker:shrink(case, fault)
    return parcels.wrap(
        shrunk and { case = shrunk.case, fault = lists.copy(shrunk.fault), isHurried = isHurried }
            or {}
    )
end

---@private
---@param sighting Sighting
---@return Sighting? shrunk nil if it is not new, or does not come again
function Hunt:follow(sighting)
    local signature = cases.signatureOf(sighting.fault)
    if self.scout.known[signature] then
        return nil
    end
    local shrunk = sighting
    jobs.each({ 1, 1 }, 1, function()
        return self:shrinkApart(sighting)
    end, function(_, answer)
        shrunk = answer and parcels.unwrap(answer) or sighting
    end)
    self.scout.known[signature] = shrunk.case and true
    self.fleeting[signature] = not shrunk.case and sighting.fault or nil
    return shrunk.case and shrunk
end

---Runs a batch for each job.
---@param found fun(sighting: Sighting) is given each new fault, shrunk
function Hunt:round(found)
    local left, first = self.orders.trials - self.trials, self.batches + 1
    local count = math.floor(math.min(self.orders.jobs, left))
    local size = math.floor(math.min(TRIALS_A_BATCH, left / count))
    local answers, death = {}, nil
    self.batches = self.batches + count
    jobs.each({ first, self.batches }, count, function(number)
        return self:runBatch(number, size)
    end, function(number, answer, reason)
        answers[#answers + 1] = answer
        death = death or reason and { number = number, reason = reason }
    end)
    local fatal = death and self:traceDeath(death.number, size, death.reason)
    for _, answer in ipairs(answers) do
        for _, sighting in ipairs(self:absorb(answer)) do
            local shrunk = self:follow(sighting)
            if shrunk then
                found(shrunk)
            end
        end
    end
    if fatal then
        found(fatal)
    end
end

return Hunt
