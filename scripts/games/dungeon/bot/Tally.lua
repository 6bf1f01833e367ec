local Kills = require("games.dungeon.bot.Kills")
local census = require("games.dungeon.bot.census")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local spelling = require("engine.base.spelling")
local texts = require("engine.base.texts")

---@class Win
---@field turns integer
---@field kit string[]
---@field lessons string[]
---@field route string

---Sums up the bot's runs.
---@class Tally
---@field runs integer
---@field private byResult table<string, integer>
---@field private byDepth table<integer, integer> where runs ended
---@field private deaths table<integer, integer> by depth, runs that were lost there
---@field private wins Win[]
---@field private byCause table<string, integer> defeats
---@field private kills table<KillMeans, integer>
---@field private met table<string, true>
---@field private turns { fewest: integer, most: integer, total: integer }
---@overload fun(): Tally
local Tally = class()

local RESULTS = { "won", "lost", "stuck", "error" }
local MOST_SHOWN, MOST_MISSED = 12, 40

function Tally:init()
    self.runs, self.byResult, self.byDepth, self.byCause = 0, {}, {}, {}
    self.met, self.kills, self.deaths, self.wins = {}, Kills.none(), {}, {}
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
    if report.result == "lost" then
        count(self.deaths, report.depth)
    elseif report.result == "won" then
        local win = { turns = report.turns, kit = report.kit, lessons = report.lessons }
        win.route = table.concat(report.route, " ")
        table.insert(self.wins, win)
    end
    for _, cause in ipairs(report.causes) do
        count(self.byCause, cause)
    end
    for name in pairs(report.met) do
        self.met[name] = true
    end
    for means, kills in pairs(report.kills) do
        self.kills[means] = self.kills[means] + kills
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
---@return string words such as "Kills: 10 (blow 70.0%, thrown 30.0%, ...)"
function Tally:killShares()
    local total = 0
    for _, kills in pairs(self.kills) do
        total = total + kills
    end
    local shares = lists.map(Kills.MEANS, function(means)
        return ("%s %.1f%%"):format(means, 100 * self.kills[means] / math.max(1, total))
    end)
    return ("Kills: %d (%s)"):format(total, table.concat(shares, ", "))
end

---@alias Say fun(format: string, ...: any)

---@private
---@param say Say
function Tally:sayDepths(say)
    say("Depth reached:")
    for depth, runs in pairs(self.byDepth) do
        say("%7d  %s", depth, texts.counted(runs, "run"))
    end
    if self.byResult.lost then
        say("Deaths by depth:")
    end
    for depth, deaths in pairs(self.deaths) do
        say("%7d  %d (%.0f%%)", depth, deaths, 100 * deaths / self.byResult.lost)
    end
end

---@param slot string
---@return fun(win: Win): string[]
local function wornIn(slot)
    return function(win)
        return lists.filter(win.kit, function(kind)
            return registry:get("item", kind).slot == slot
        end)
    end
end

---@type { title: string, of: fun(win: Win): string[] }[]
local PARTS_OF_A_BUILD = {
    { title = "weapon", of = wornIn("hand") },
    { title = "armour", of = wornIn("body") },
    {
        title = "lesson",
        of = function(win)
            return win.lessons
        end,
    },
    {
        title = "route",
        of = function(win)
            return { win.route }
        end,
    },
}

---@private
---@param say Say
function Tally:sayWins(say)
    local wins = self.wins
    table.sort(wins, function(a, b)
        return a.turns < b.turns
    end)
    local median = (wins[(#wins + 1) // 2].turns + wins[#wins // 2 + 1].turns) // 2
    say("A median win takes %d turns. Commonest among the wins:", median)
    for _, part in ipairs(PARTS_OF_A_BUILD) do
        local counts = {}
        for _, win in ipairs(wins) do
            for _, name in ipairs(part.of(win)) do
                count(counts, name)
            end
        end
        local commonest = lists.least(spelling.keysOf(counts), function(name)
            return -counts[name]
        end)
        if commonest then
            say("%6.0f%%  %s: %s", 100 * counts[commonest] / #wins, part.title, commonest)
        end
    end
end

---@private
---@param say Say
function Tally:sayCauses(say)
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
end

---@private
---@param say Say
function Tally:sayMet(say)
    local shares, missed = {}, {}
    for _, sort in ipairs(census.SORTS) do
        local names = lists.filter(census.all(), function(name)
            return name:sub(1, #sort + 1) == sort .. " "
        end)
        local unmet = lists.filter(names, function(name)
            return not self.met[name]
        end)
        table.insert(shares, ("%s %d/%d"):format(sort, #names - #unmet, #names))
        lists.extend(missed, unmet)
    end
    say("Met: %s", table.concat(shares, ", "))
    if #missed > 0 then
        local shown = table.concat(missed, ", ", 1, math.min(#missed, MOST_MISSED))
        say("Never met (%d): %s%s", #missed, shown, #missed > MOST_MISSED and ", ..." or "")
    end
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
    say("%s", self:killShares())
    self:sayDepths(say)
    if self.wins[1] then
        self:sayWins(say)
    end
    self:sayCauses(say)
    self:sayMet(say)
    return table.concat(lines)
end

return Tally
