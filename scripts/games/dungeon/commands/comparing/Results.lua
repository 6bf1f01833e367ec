local Fault = require("engine.base.Fault")
local json = require("engine.base.json")
local lists = require("engine.base.lists")
local spelling = require("engine.base.spelling")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

---As much of one of the bot's runs as a comparison needs.
---@class ComparedRun
---@field result "won"|"lost"|"stuck"|"error"
---@field depth integer
---@field turns integer
---@field causes string[] each thing that defeated her, once
---@field picks string[] her lessons, and what she wore at the end
---@field problem? string

---@class RunPair
---@field seed integer
---@field without? ComparedRun
---@field with? ComparedRun

---Runs with and without a change, by seed.
---@class Results
---@field setup? table<string, string|integer> what was played, which all the runs must share
---@field private bySeed table<integer, RunPair>
---@overload fun(setup?: table): Results
local Results = class()

Results.FORMAT = 1
Results.SIDES = { "without", "with" }

local LARGEST_FILE, DEEPEST = 64 << 20, 1000
local ENDINGS = { won = true, lost = true, stuck = true, error = true }

function Results:init(setup)
    self.setup, self.bySeed = setup, {}
end

---@param ... any
---@return string[]? names all in those lists, each once; nil if any is not a list of names
local function union(...)
    local names, isListed = {}, {}
    for index = 1, select("#", ...) do
        local list = select(index, ...) or {}
        if type(list) ~= "table" then
            return nil
        end
        for _, name in ipairs(list) do
            if type(name) ~= "string" then
                return nil
            end
            names[#names + 1], isListed[name] = not isListed[name] and name or nil, true
        end
    end
    return names
end

---@param record any a BotReport, a line of `bot --json`, or a ComparedRun
---@return ComparedRun? run nil if it is none of those
function Results.runOf(record)
    if type(record) ~= "table" or not ENDINGS[record.result or ""] then
        return nil
    end
    local depth, turns = record.depth, record.turns
    local causes = union(record.causes, { record.cause })
    local picks = union(record.picks, record.lessons, record.kit)
    local isWhole = math.type(depth) == "integer" and math.type(turns) == "integer"
    if not (isWhole and causes and picks and depth >= 0 and depth <= DEEPEST) then
        return nil
    end
    local run = { result = record.result, depth = depth, turns = turns, causes = causes }
    run.picks, run.problem = picks, type(record.problem) == "string" and record.problem or nil
    return run
end

---A run that is given twice counts once.
---@param seed integer
---@param side "without"|"with"
---@param run ComparedRun
---@return boolean added false if that seed has already gone another way
function Results:add(seed, side, run)
    local pair = self.bySeed[seed] or { seed = seed }
    self.bySeed[seed], pair[side] = pair, pair[side] or run
    return json.line(pair[side]) == json.line(run)
end

---@return RunPair[] pairs in order of seed; one may lack a side
function Results:pairs()
    local all = {}
    for _, pair in next, self.bySeed do
        table.insert(all, pair)
    end
    table.sort(all, function(a, b)
        return a.seed < b.seed
    end)
    return all
end

---@private
---@param setup table
---@return string? complaint
function Results:adoptSetup(setup)
    self.setup = self.setup or setup
    for _, name in ipairs(lists.extend(spelling.keysOf(setup), spelling.keysOf(self.setup))) do
        local own, other = self.setup[name], setup[name]
        if type(other) == "table" then
            return "its setup is damaged"
        elseif own ~= other then
            local complaint =
                "these results do not go with the earlier ones: '%s' is '%s', not '%s'"
            return complaint:format(name, other, own)
        end
    end
end

---@private
---@param seed any
---@param side "without"|"with"
---@param record any
---@return string? complaint
function Results:adoptRun(seed, side, record)
    local run = math.type(seed) == "integer" and Results.runOf(record)
    if not run then
        return "this line is not from `compare --json` or `bot --json`"
    end
    return not self:add(seed, side, run) and ("seed %d has already gone another way"):format(seed)
        or nil
end

---@private
---@param record any
---@param side "without"|"with" of a run that is not in a pair
---@return string? complaint
function Results:adoptLine(record, side)
    record = type(record) == "table" and record or {}
    if not (type(record.setup) == "table" and type(record.runs) == "table") then
        return self:adoptRun(record.seed, side, record)
    elseif record.format ~= Results.FORMAT then
        return "these results are in a format that this Undercroft does not know"
    elseif side == "without" then
        return "--against takes the results of `bot`; those of `compare` have both sides already"
    end
    local complaint = self:adoptSetup(record.setup)
    for _, pair in ipairs(record.runs) do
        for _, name in ipairs(Results.SIDES) do
            local fields = type(pair) == "table" and pair or {}
            complaint = complaint or self:adoptRun(fields.seed, name, fields[name])
        end
    end
    return complaint
end

---Adds what `compare --json` or `bot --json` has printed, any number of times. It raises a Fault.
---@param path string
---@param side "without"|"with" that the bot's runs are on
function Results:read(path, side)
    local text, reason = storage.read(path, LARGEST_FILE)
    text = texts.fromFile(text or error(Fault(reason --[[@as string]])), path)
    if not text:find("%S") then
        error(Fault(path .. ": there are no results in it"))
    end
    for number, line in ipairs(texts.lines(text)) do
        local complaint = line:find("%S") and self:adoptLine(json.read(line), side)
        if complaint then
            error(Fault(complaint, { file = path, line = number }))
        end
    end
end

return Results
