local Ledger = require("engine.state.Ledger")
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")

---@class HighScore
---@field board string a word; scores are compared only within one
---@field score integer
---@field date string
---@field seed integer
---@field remark string

---A game's scores, one a line.
---@class HighScores
---@field private ledger Ledger
---@overload fun(dataDir: string?, game: string): HighScores
local HighScores = class()

local LONGEST_REMARK = 200

function HighScores:init(dataDir, game)
    self.ledger = Ledger(dataDir, game, "scores")
end

---@param board string
---@return HighScore[] scores the best first, and of equal ones the earlier
---@return string? reason why there may be others, short enough for one line of a screen
function HighScores:on(board)
    local scores, lines, reason = {}, self.ledger:lines()
    for _, line in ipairs(lines) do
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
    return scores, reason
end

---@param board string
---@param score integer
---@param seed integer
---@param remark string
---@return integer? rank on that board, from 1
---@return string? reason
function HighScores:add(board, score, seed, remark)
    local date, words = os.date("%Y-%m-%d"), remark:gsub("%c", " ")
    local written, reason =
        self.ledger:add(("%s %d %s %d %s"):format(board, score, date, seed, words))
    local asGood = lists.filter(self:on(board), function(other)
        return other.score >= score
    end)
    return written and #asGood or nil, reason
end

return HighScores
