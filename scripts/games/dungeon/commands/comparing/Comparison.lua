local intervals = require("engine.base.intervals")
local lists = require("engine.base.lists")
local spelling = require("engine.base.spelling")

---How one measure differs between the two sides.
---@class Difference
---@field name string
---@field without number
---@field with number
---@field change number
---@field low number
---@field high number
---@field noise boolean whether the interval takes in 0

---What the pairs of runs that were both played to their end have to say.
---@class Comparison
---@field pairs RunPair[]
---@field leftOut integer seeds on which either run is missing, stuck or cut short by an error
---@field alike integer pairs that ended in the same way, on the same turn
---@field shallowest integer of the depths at which runs began or ended
---@field deepest integer
---@field wins Difference
---@field depth Difference
---@field causes Difference[] the greatest change first; their intervals all hold together
---@overload fun(pairs: RunPair[], firstDepth?: integer): Comparison
local Comparison = class()

---@param run ComparedRun?
---@return boolean
local function isFinished(run)
    return run ~= nil and (run.result == "won" or run.result == "lost")
end

---@param name string
---@param without number
---@param estimate Estimate
---@return Difference
local function differenceOf(name, without, estimate)
    return {
        name = name,
        without = without,
        with = math.max(0, without + estimate.value),
        change = estimate.value,
        low = estimate.low,
        high = estimate.high,
        noise = estimate.low <= 0 and 0 <= estimate.high,
    }
end

---@param side "without"|"with"
---@param wanted fun(run: ComparedRun): any
---@return integer count of that side's runs
function Comparison:count(side, wanted)
    return #lists.filter(self.pairs, function(pair)
        return wanted(pair[side])
    end)
end

---@private
---@param name string
---@param happened fun(run: ComparedRun): any
---@param comparisons? integer
---@return Difference
function Comparison:ofShare(name, happened, comparisons)
    local gained, lost, count = 0, 0, #self.pairs
    for _, pair in ipairs(self.pairs) do
        local before, after = happened(pair.without), happened(pair.with)
        gained = gained + (after and not before and 1 or 0)
        lost = lost + (before and not after and 1 or 0)
    end
    local estimate = intervals.ofPairedShares(gained, lost, count, comparisons)
    local difference = differenceOf(name, self:count("without", happened) / count, estimate)
    difference.with = self:count("with", happened) / count
    return difference
end

---@private
---@return Difference
function Comparison:ofDepth()
    local total = 0
    local changes = lists.map(self.pairs, function(pair)
        total = total + pair.without.depth
        return pair.with.depth - pair.without.depth
    end)
    local estimate = intervals.ofPairedMeans(changes, math.max(1, self.deepest - self.shallowest))
    return differenceOf("depth", total / #changes, estimate)
end

---@param field "causes"|"picks"
---@return string[] names all that any run has there, sorted
function Comparison:namesIn(field)
    local isMet = {}
    for _, pair in ipairs(self.pairs) do
        for _, name in ipairs(lists.extend(lists.copy(pair.without[field]), pair.with[field])) do
            isMet[name] = true
        end
    end
    return spelling.keysOf(isMet)
end

---Among dozens of causes, one would look real by chance nearly every time. So the risk is shared.
---@private
---@return Difference[]
function Comparison:ofCauses()
    local names = self:namesIn("causes")
    local causes = lists.map(names, function(name)
        return self:ofShare(name, function(run)
            return lists.indexOf(run.causes, name)
        end, #names)
    end)
    table.sort(causes, function(a, b)
        return math.abs(a.change) > math.abs(b.change)
    end)
    return causes
end

---@param run ComparedRun
---@return boolean
function Comparison.isWon(run)
    return run.result == "won"
end

---With no finished pair, it has no differences.
function Comparison:init(pairs, firstDepth)
    self.pairs = lists.filter(pairs, function(pair)
        return isFinished(pair.without) and isFinished(pair.with)
    end)
    self.leftOut, self.alike = #pairs - #self.pairs, 0
    self.shallowest, self.deepest = math.max(0, firstDepth or 1), 1
    for _, pair in ipairs(self.pairs) do
        local a, b = assert(pair.without), assert(pair.with)
        local isAlike = a.result == b.result and a.depth == b.depth and a.turns == b.turns
        self.alike = self.alike + (isAlike and 1 or 0)
        self.shallowest = math.min(self.shallowest, a.depth, b.depth)
        self.deepest = math.max(self.deepest, a.depth, b.depth)
    end
    if self.pairs[1] then
        self.wins, self.depth = self:ofShare("wins", Comparison.isWon), self:ofDepth()
        self.causes = self:ofCauses()
    end
end

return Comparison
