local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")
local spelling = require("lib.spelling")
local texts = require("lib.texts")

---Sums up the bot's runs.
---@class Tally
---@field runs integer
---@field private byResult table<string, integer>
---@field private byDepth table<integer, integer> where runs ended
---@field private byCause table<string, integer> defeats
---@field private met table<string, true>
---@field private turns { fewest: integer, most: integer, total: integer }
---@overload fun(): Tally
local Tally = class()

local RESULTS = { "won", "lost", "stuck", "error" }
local MOST_SHOWN = 12

function Tally:init()
    self.runs, self.byResult, self.byDepth, self.byCause = 0, {}, {}, {}
    self.met = {}
    self.turns = { fewest = math.maxinteger, most = 0, total = 0 }
end

---@param counts table<any, integer>
---@param key any
local function count(counts, key)
    counts[key] = (counts[key] or 0) + 1
end

---@param report BotReport
function Tally:add(report)
    self.runs = self.runs + 1
    count(self.byResult, report.result)
    count(self.byDepth, report.depth)
    for _, cause in ipairs(report.causes) do
        count(self.byCause, cause)
    end
    for name in pairs(report.met) do
        self.met[name] = true
    end
    local turns = self.turns
    turns.fewest, turns.most =
        math.min(turns.fewest, report.turns), math.max(turns.most, report.turns)
    turns.total = turns.total + report.turns
end

---@return string such as "9 won, 1 lost, 0 stuck, 0 error"
function Tally:results()
    local parts = lists.map(RESULTS, function(result)
        return ("%d %s"):format(self.byResult[result] or 0, result)
    end)
    return table.concat(parts, ", ")
end

---@private
---@return string[] names of the content that no run saw, picked up, entered or completed
function Tally:neverMet()
    local names = {}
    for _, kind in ipairs({ "monster", "item", "vault", "quest" }) do
        for _, definition in ipairs(registry:all(kind)) do
            local name = kind .. " " .. definition.id
            names[#names + 1] = not self.met[name] and name or nil
        end
    end
    return names
end

---@param mode Mode
---@return string lines
function Tally:summary(mode)
    local lines = {}
    local function say(format, ...)
        table.insert(lines, format:format(...) .. "\n")
    end
    local turns, wins = self.turns, 100 * (self.byResult.won or 0) / self.runs
    say("%s: %s (%.1f%% wins)", texts.counted(self.runs, mode .. " run"), self:results(), wins)
    say("Turns: %d on average, from %d to %d", turns.total // self.runs, turns.fewest, turns.most)
    say("Depth reached:")
    for depth, runs in pairs(self.byDepth) do
        say("%7d  %s", depth, texts.counted(runs, "run"))
    end

    local causes = spelling.keysOf(self.byCause)
    table.sort(causes, function(a, b)
        return self.byCause[a] > self.byCause[b]
    end)
    say(#causes > 0 and "Defeated by:" or "Never defeated.")
    for index = 1, math.min(#causes, MOST_SHOWN) do
        say("%7d  %s", self.byCause[causes[index]], causes[index])
    end
    if #causes > MOST_SHOWN then
        say("         and %d more", #causes - MOST_SHOWN)
    end
    local missed = self:neverMet()
    local shown = table.concat(missed, ", ", 1, math.min(#missed, MOST_SHOWN))
    if #missed == 0 then
        say("It met every monster, item, vault and quest.")
    else
        say("Never met (%d): %s%s", #missed, shown, #missed > MOST_SHOWN and ", ..." or "")
    end
    return table.concat(lines)
end

return Tally
