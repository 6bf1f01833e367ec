local clock = require("engine.clock")
local lists = require("lib.lists")
local storage = require("engine.storage")
local texts = require("lib.texts")

---@class HighScore
---@field board string a word; scores are compared only within one
---@field score integer
---@field date string
---@field seed integer
---@field remark string

---A game's scores, one a line. The file is only ever added to, so nothing in it can be lost.
---@class HighScores
---@field private path? string
---@overload fun(dataDir: string?, game: string): HighScores
local HighScores = class()

local HEADING = "undercroft-scores 1\n"
local LARGEST_FILE, LONGEST_REMARK, SECONDS_OF_PATIENCE = 16 << 20, 200, 0.5

function HighScores:init(dataDir, game)
    local folder = dataDir or storage.userFolder()
    self.path = folder and ("%s/%s-scores.txt"):format(folder, game)
end

---@private
---@return string? text
---@return string? reason
function HighScores:read()
    local text, reason = storage.read(self.path or "", LARGEST_FILE)
    text = text and texts.unmarked(text)
    if text and text ~= "" and not text:find("^undercroft%-scores 1%s") then
        return nil, self.path .. ": not scores that this Undercroft can read"
    end
    return text, reason
end

---@param board string
---@return HighScore[] scores the best first, and of equal ones the earlier
function HighScores:on(board)
    local scores = {}
    for _, line in ipairs(texts.lines(self:read() or "")) do
        local name, score, date, seed, remark = line:match("^(%a+) (%d+) (%S+) (%d+) ?(.*)$")
        score, seed = math.tointeger(tonumber(score)), math.tointeger(tonumber(seed))
        if name == board and score and seed then
            remark = texts.trim(remark):sub(1, LONGEST_REMARK)
            local entry = { board = name, score = score, date = date, seed = seed, remark = remark }
            table.insert(scores, entry)
        end
    end
    table.sort(scores, function(a, b)
        return a.score > b.score
    end)
    return scores
end

---Another copy of the game may be adding a score too.
---@private
---@return Log? log
---@return string? reason
function HighScores:lock()
    local deadline = clock.seconds() + SECONDS_OF_PATIENCE
    while true do
        local log, reason, taken = storage.openLog(self.path or "", false)
        if not taken or clock.seconds() > deadline then
            return log, reason
        end
    end
end

---@param board string
---@param score integer
---@param seed integer
---@param remark string
---@return integer? rank on that board, from 1
---@return string? reason
function HighScores:add(board, score, seed, remark)
    local log, reason = self:lock()
    if not log then
        return nil, reason
    end
    local text, written
    text, reason = self:read()
    if text then
        local opening = text == "" and HEADING or text:sub(-1) ~= "\n" and "\n" or ""
        local date, words = os.date("%Y-%m-%d"), remark:gsub("%c", " ")
        written, reason =
            log:append(("%s%s %d %s %d %s\n"):format(opening, board, score, date, seed, words))
        reason = reason and self.path .. ": " .. reason
    end
    log:close()
    local asGood = lists.filter(self:on(board), function(other)
        return other.score >= score
    end)
    return written and #asGood or nil, reason
end

return HighScores
