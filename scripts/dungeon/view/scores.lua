-- The dungeon's high scores, and its daily run.
local HighScores = require("lib.HighScores")
local lists = require("lib.lists")
local texts = require("lib.texts")

local scores = { BOARDS = { "story", "iron", "daily", "modded" }, SHOWN = 10 }

---@type Mode
scores.DAILY_MODE = "iron"

local FIRST_DAILY_SEED = 20260101

---@param time? integer by default, now
---@return integer seed the date in UTC, such as 20261225
function scores.dailySeed(time)
    return math.tointeger(tonumber(os.date("!%Y%m%d", time))) --[[@as integer]]
end

---A daily run may be finished on a later day.
---@param run GameRunner
---@return boolean
local function isDaily(run)
    local month, day = run.seed // 100 % 100, run.seed % 100
    local isDate = month >= 1 and month <= 12 and day >= 1 and day <= 31
    local hasCome = run.seed >= FIRST_DAILY_SEED and run.seed <= scores.dailySeed()
    return run.mode == scores.DAILY_MODE and isDate and hasCome
end

---@param dataDir string?
---@param board string
---@return HighScore[] best
function scores.best(dataDir, board)
    local all = HighScores(dataDir, "dungeon"):on(board)
    return table.move(all, 1, math.min(#all, scores.SHOWN), 1, {})
end

-- By session. A run that is rewound and ended again counts once.
local recorded = setmetatable({}, { __mode = "k" })

---Adds the run to its board, if these events ended it.
---@param session Session
---@param events Event[]
---@param dataDir string?
---@return string? news for the player
function scores.record(session, events, dataDir)
    local run = session.run
    local hasEnded = lists.find(events, function(event)
        return event.type == "finished"
    end)
    if not hasEnded or recorded[session] then
        return nil
    end
    recorded[session] = true
    local board = session.isTainted and "modded" or isDaily(run) and "daily" or run.mode
    local remark = run.result == "won" and "won in " .. texts.counted(run.turn, "turn")
        or ("fell to %s at depth %d"):format(run.cause or "the dungeon", run.level.depth)
    local rank, reason = HighScores(dataDir, "dungeon"):add(board, run:score(), run.seed, remark)
    return rank and ("Number %d on the %s board."):format(rank, board)
        or ("The score was not saved: %s"):format(reason)
end

return scores
