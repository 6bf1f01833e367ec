-- What the run came to, as a score and as the last words of the story.
local dungeon = require("dungeon")
local roll = require("flock.roll")

local PER_SHEEP, PER_YEAR, FOR_WINNING, FOR_THE_WAGER = 100, 150, 500, 200

local BARGAINS = {
    cardigan = "The Queen is warm for the first time in an age, and has ordered socks.",
    sheep = "Two more stay below as ladies-in-waiting. They are good at waiting.",
    song = "{hero} will never get that song out of {their} head.",
    force = "The Queen has written a stiff letter to the parish.",
}

local reckoning = {}

---@param run GameRunner
---@return integer
function reckoning.score(run)
    local years = run.yearsSlept or 0
    local score = PER_SHEEP * roll.count(run, "home") - PER_YEAR * years + run.player.gold
    if run.result == "won" then
        score = score + FOR_WINNING
    end
    if run.hasWagered and years > 0 then
        score = score - FOR_THE_WAGER
    end
    return math.max(0, score)
end

---@param run GameRunner
---@return string
local function lateness(run)
    local years = run.yearsSlept or 0
    if years == 0 then
        return run.hasWagered and "It is not yet teatime, and the Reeve is sick about it."
            or "It is not yet teatime."
    end
    local late = years == 1 and "It took a year" or ("It took %d years"):format(years)
    return late .. (run.hasWagered and ", and the Reeve keeps hens in {hero}'s cottage." or ".")
end

---@param run GameRunner
---@return string
function reckoning.epilogue(run)
    local count = ("Sheep in the fold: %d of %d."):format(roll.count(run, "home"), roll.SIZE)
    return table.concat({ count, lateness(run), BARGAINS[run.bargain] }, " ")
end

-- The campaign excludes `spoils`, which would do this, so that all gold is earned by herding.
dungeon.register.listener("count_the_beaten", {
    event = "died",
    handle = function(_, run)
        run.kills = run.kills + 1
    end,
})

return reckoning
