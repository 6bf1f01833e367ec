-- The heart of the game: a flock makes her strong and pays well, but she counts it.
local dungeon = require("dungeon")
local herding = require("flock.herding")

local SHEEP_PER_WINK, ALDERMAN_COUNTS_FOR, WARNING = 6, 4, 30

local winks = { MOST = 40 }

---@param run GameRunner
---@return integer
function winks.of(run)
    return run.winks or 0
end

---@param run GameRunner
---@param amount integer Less than 0 to wake her up.
function winks.add(run, amount)
    local before = winks.of(run)
    run.winks = math.max(0, math.min(winks.MOST, before + amount))
    if before < WARNING and run.winks >= WARNING then
        run:say("{hero}'s eyelids droop. Tea, nettles or home, and soon.", "bad")
        run:interrupt()
    end
end

---How many sheep she counts in each turn.
---@param run GameRunner
---@return integer
function winks.rate(run)
    if herding.isInVillage(run) then
        return 0
    end
    local count = 0
    for _, follower in ipairs(herding.followers(run)) do
        count = count + (follower:is("alderman") and ALDERMAN_COUNTS_FOR or 1)
    end
    return math.max(0, run.player:adjust("counting", count))
end

---@param run GameRunner
function winks.countSheep(run)
    local counted = (run.sheepCounted or 0) + winks.rate(run)
    run.sheepCounted = counted % SHEEP_PER_WINK
    winks.add(run, counted // SHEEP_PER_WINK)
end

dungeon.register.meter("winks", {
    name = "Winks",
    description = "Under the hill, each sheep at heel adds a wink every 6 turns. At forty {hero} "
        .. "sleeps for a year. Tea, nettles and fresh air take them off.",
    color = { 130, 105, 215 },
    read = function(run)
        return winks.of(run), winks.MOST
    end,
})

-- The gauge alone would leave the player doing sums.
dungeon.register.meter("sleep_in", {
    name = "Asleep in",
    description = "At the rate that {hero} is counting now.",
    sprite = "sheep_following",
    read = function(run)
        local rate = winks.rate(run)
        local left = (winks.MOST - winks.of(run)) * SHEEP_PER_WINK - (run.sheepCounted or 0)
        return rate > 0 and ("%d turns"):format(math.max(1, math.ceil(left / rate))) or nil
    end,
})

dungeon.register.listener("explain_winks", {
    event = "bellwether:gathered",
    handle = function(_, run)
        run:hint("Each sheep at heel adds 1 to {hero}'s blows, but counting them adds winks.")
    end,
})

return winks
