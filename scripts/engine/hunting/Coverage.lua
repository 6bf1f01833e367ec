local instrument = require("engine.hunting.instrument")
local texts = require("engine.base.texts")
local tokensOf = require("engine.hunting.tokensOf")

---@class WatchedFile
---@field path string
---@field mentions Token[] its short strings and its numbers

---@class PlacedProbe: Probe
---@field file WatchedFile

---Counts what runs of the scripts that it has rewritten.
---@class Coverage
---@field files WatchedFile[]
---@field probes PlacedProbe[]
---@field trials integer[] by probe, in how many trials it has run
---@field private counts integer[] by probe, in this trial
---@field private touched integer[] the probes that have run in this trial
---@field private onFeature? fun(feature: integer)
---@overload fun(): Coverage
local Coverage = class()

local COUNTER = "__ran"

-- Running a line a second or a third time is news, as running it at all was.
local STAGES = { 0, 1, 2, 3, [8] = 4, [32] = 5 }
local FEATURES_A_PROBE = 8

function Coverage:init()
    self.files, self.probes, self.trials, self.counts, self.touched = {}, {}, {}, {}, {}
end

---@param feature integer
---@return integer probe
function Coverage.probeOf(feature)
    return feature // FEATURES_A_PROBE
end

---@private
---@return fun(probe: integer): true
function Coverage:newCounter()
    local counts, touched = self.counts, self.touched
    return function(probe)
        local count = counts[probe] + 1
        counts[probe] = count
        if count == 1 then
            touched[#touched + 1] = probe
        end
        if STAGES[count] and self.onFeature then
            self.onFeature(probe * FEATURES_A_PROBE + STAGES[count])
        end
        return true
    end
end

---@param source string
---@param path string
---@param globals table those that it will run with
---@return string source which counts; or as it was, if either does not compile
function Coverage:rewrite(source, path, globals)
    if not load(source, path, "t") then
        return source
    end
    local plain, first = texts.withNewlines(source), #self.probes + 1
    local tokens, file = tokensOf(plain), { path = path, mentions = {} }
    local rewritten = instrument(plain, tokens, COUNTER, self.probes)
    local isUsable = load(rewritten, path, "t") ~= nil
    for number = first, #self.probes do
        self.probes[number].file, self.counts[number], self.trials[number] = file, 0, 0
        self.probes[number] = isUsable and self.probes[number] or nil
    end
    for _, token in ipairs(tokens) do
        file.mentions[#file.mentions + 1] = (token.quoted or token.text:find("^%d+$")) and token
            or nil
    end
    table.insert(self.files, file)
    rawset(globals, COUNTER, rawget(globals, COUNTER) or self:newCounter())
    return isUsable and rewritten or source
end

---@param onFeature? fun(feature: integer) is told when a probe has run so many times in a trial
function Coverage:listen(onFeature)
    self.onFeature = onFeature
end

---Ends a trial, or loading.
function Coverage:settle()
    for index, probe in ipairs(self.touched) do
        self.counts[probe], self.trials[probe], self.touched[index] = 0, self.trials[probe] + 1, nil
    end
end

---@param numbers integer[] the lines of code, in rising order
---@param hasRun table<integer, boolean>
---@return string ranges of those that have not run, such as "3-5, 9"
local function rangesOf(numbers, hasRun)
    local ranges, first, last = {}, nil, nil
    local function close()
        ranges[#ranges + 1] = first and (first == last and first or first .. "-" .. last)
        first = nil
    end
    for _, line in ipairs(numbers) do
        if hasRun[line] then
            close()
        else
            first, last = first or line, line
        end
    end
    close()
    return table.concat(ranges, ", ")
end

---@return { path: string, ranges: string }[] gaps the lines that never ran, by file
---@return integer ran how many lines of code did
---@return integer total
function Coverage:gaps()
    local byFile, gaps, ran, total = {}, {}, 0, 0
    for number, probe in ipairs(self.probes) do
        local hasRun = byFile[probe.file] or {}
        byFile[probe.file] = hasRun
        for _, line in ipairs(probe.lines) do
            hasRun[line] = hasRun[line] or self.trials[number] > 0
        end
    end
    for _, file in ipairs(self.files) do
        local numbers = {}
        for line, hasRun in pairs(byFile[file] or {}) do
            numbers[#numbers + 1], ran, total = line, ran + (hasRun and 1 or 0), total + 1
        end
        local ranges = rangesOf(numbers, byFile[file])
        gaps[#gaps + 1] = ranges ~= "" and { path = file.path, ranges = ranges } or nil
    end
    return gaps, ran, total
end

return Coverage
