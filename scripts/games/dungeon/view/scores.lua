-- The dungeon's high scores, and its daily run.
local HighScores = require("engine.state.HighScores")
local campaign = require("games.dungeon.rules.campaign")
local describe = require("games.dungeon.view.describe")
local ledgerName = require("games.dungeon.saves.ledgerName")
local texts = require("engine.base.texts")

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
---@return string? reason why they cannot be read
function scores.best(dataDir, board)
    local all, reason = HighScores(dataDir, ledgerName()):on(board)
    return table.move(all, 1, math.min(#all, scores.SHOWN), 1, {}), reason
end

---Adds a run that has ended to its board.
---@param session Session
---@param dataDir string?
---@return string news for the player
function scores.record(session, dataDir)
    local run = session.run
    local board = session.isTainted and "modded" or isDaily(run) and "daily" or run.mode
    local remark = run.result == "won" and "won in " .. texts.counted(run.turn, "turn")
        or ("fell to %s %s"):format(describe.cause(run), describe.whereabouts(run.level))
    if run.hero ~= campaign.get().hero then
        remark = run.player:theName() .. " " .. remark
    end
    remark = remark .. (run.challenge > 0 and ", challenge " .. run.challenge or "")
    local rank, reason =
        HighScores(dataDir, ledgerName()):add(board, run.score:total(), run.seed, remark)
    return rank and ("Number %d on the %s board."):format(rank, board)
        or ("The score was not saved: %s"):format(reason)
end

return scores
