local expect = require("engine.base.expect")
local numbers = require("games.dungeon.rules.numbers")
local plain = require("engine.state.plain")

---@class RunScore
---@field kills integer
---@field defeats integer
---@field private run GameRunner
---@overload fun(run: GameRunner): RunScore
local Score = class()
plain.register("RunScore", Score)

function Score:init(run)
    self.run, self.kills, self.defeats = run, 0, 0
end

---@return integer
function Score:total()
    local run = self.run
    local earned = run.player.gold
        + (run.level.depth - 1) * numbers.scorePerDepth
        + self.kills * numbers.scorePerKill
        + (run.result == "won" and numbers.scoreForWinning or 0)
    local penalty = run.mode == "story" and self.defeats * numbers.scorePerDefeat or 0
    local usual, own = math.max(0, earned - penalty), run:campaign().score
    return own and math.max(0, expect.whole(own(run, usual), "a campaign's score")) or usual
end

return Score
