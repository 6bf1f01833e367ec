-- A nap under the hill is a year above it.
local dungeon = require("dungeon")
local disguise = require("monsters.disguise")
local herding = require("flock.herding")
local winks = require("winks.winks")

local SCATTER_STEPS = 7

---@param run GameRunner
local function loseAYear(run)
    run.yearsSlept, run.winks = (run.yearsSlept or 0) + 1, 0
    for _, follower in ipairs(herding.followers(run)) do
        herding.scatter(follower, SCATTER_STEPS)
    end
end

---Or she would have to comb the level for strays, with nothing on her map to go by.
---@param run GameRunner
local function dream(run)
    run.level:reveal()
    run:say("{hero} has dreamt of every corner of this place.", "quiet")
end

---@param run GameRunner
local function nodOff(run)
    local player, hadFlock = run.player, #herding.followers(run) > 0
    run:say("Forty winks. {hero} shuts {their} eyes for a moment, and a year goes by.", "loud")
    run:sound("yawn")
    loseAYear(run)
    player:heal(player.sheet.maxHealth)
    if hadFlock then
        local tile = herding.grazingNear(player:tile(), SCATTER_STEPS)
        disguise.fit(run.level:spawn("fleeced_wolf", tile))
        run:say("The flock has wandered. It also seems to have grown by one.", "bad")
    end
    dream(run)
    run:interrupt()
end

dungeon.register.listener("count_sheep", {
    event = "turnEnded",
    handle = function(_, run)
        winks.countSheep(run)
        if winks.of(run) >= winks.MOST and not run.result then
            nodOff(run)
        end
    end,
})

-- Or a knock on the head would be the cheap way to be rid of winks.
dungeon.register.listener("defeat_is_a_nap", {
    event = "defeated",
    handle = function(_, run)
        if run.mode == "story" then
            run:say("{hero} is out cold for a year.", "bad")
            loseAYear(run)
            dream(run)
        end
    end,
})

dungeon.register.meter("years", {
    name = "Years late",
    description = "Each takes more off the score than a sheep adds.",
    sprite = "hourglass",
    read = function(run)
        return run.yearsSlept
    end,
})
