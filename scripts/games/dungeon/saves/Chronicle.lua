local Ledger = require("engine.state.Ledger")
local ledgerName = require("games.dungeon.saves.ledgerName")
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")

---A finished run, as words, so that it outlives the content that it was played with.
---@alias PastRun table<string, string>

---What outlasts the runs of one campaign: how each one went, and the monsters that have been met.
---@class Chronicle
---@field runs PastRun[] the oldest first
---@field met table<string, true> kinds of monster
---@field trouble? string why it cannot be read
---@field private ledger Ledger
---@overload fun(dataDir: string?): Chronicle
local Chronicle = class()

local LONGEST_VALUE = 1000

---@param line string such as "seed=7\tmode=iron"
---@return PastRun
local function fieldsOf(line)
    local fields = {}
    for name, value in line:gmatch("%f[%a](%a+)=([^\t]*)") do
        fields[name] = texts.shortened(texts.trim(value), LONGEST_VALUE)
    end
    return fields
end

function Chronicle:init(dataDir)
    self.ledger, self.runs, self.met = Ledger(dataDir, ledgerName(), "history"), {}, {}
    local lines, trouble = self.ledger:lines()
    self.trouble = trouble
    for _, line in ipairs(lines) do
        local word, rest = line:match("^(%a+)%s+(.*)$")
        if word == "run" then
            table.insert(self.runs, fieldsOf(rest))
        elseif word == "met" then
            self.met[texts.trim(rest)] = true
        end
    end
end

---A failure costs only an entry in the bestiary, which the next meeting makes good.
---@param kind string
function Chronicle:meet(kind)
    if not self.met[kind] then
        self.met[kind] = true
        self.ledger:add("met " .. kind)
    end
end

---@param fields table<string, string|integer>
---@return string? reason why it could not be written
function Chronicle:addRun(fields)
    local parts = {}
    for name, value in pairs(fields) do
        table.insert(parts, ("%s=%s"):format(name, tostring(value):gsub("%c", " ")))
    end
    local line = table.concat(parts, "\t")
    table.insert(self.runs, fieldsOf(line))
    return select(2, self.ledger:add("run " .. line))
end

---@return integer rank of the hardest challenge that is open: one more than has been won
function Chronicle:challengeEarned()
    local earned = 0
    for _, run in ipairs(self.runs) do
        local rank = run.result == "won" and math.tointeger(tonumber(run.challenge or ""))
        earned = rank and math.max(earned, rank + 1) or earned
    end
    return earned
end

---@param cause string such as "the Pink Slime"
---@return integer count of the runs that it ended
function Chronicle:runsEndedBy(cause)
    return #lists.filter(self.runs, function(run)
        return run.cause == cause
    end)
end

return Chronicle
