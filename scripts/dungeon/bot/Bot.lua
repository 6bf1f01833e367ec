local Direction = require("dungeon.rules.Direction")
local Pack = require("dungeon.bot.Pack")
local Restlessness = require("dungeon.bot.Restlessness")
local Search = require("dungeon.bot.Search")
local lists = require("lib.lists")

---Chooses commands as a careful player might, from an Outlook alone. What it remembers is about
---the level that it is on.
---@class Bot
---@field private shunsItems? boolean
---@field private depth? integer
---@field private search Search
---@field private restlessness Restlessness
---@field private pack Pack
---@field private last? string its last command
---@field private wasIdle? boolean whether that took no turn
---@field private hasTriedExit boolean since it last did something that might open the way
---@field private isShopping? boolean
---@field private patience integer turns left to wait for a hazard to clear
---@field private chase integer turns that it will still spend going after monsters
---@overload fun(shunsItems?: boolean): Bot
local Bot = class()

-- These do their harm from afar, so it goes to them.
local SKIRMISHERS = { imp = true, bone_archer = true, candle_priest = true, beehive = true }
local FIGHTING_RANGE, TURNS_OF_PATIENCE, TURNS_OF_CHASING = 4, 6, 40
local HARD_FIGHT = 0.55

function Bot:init(shunsItems)
    self.shunsItems = shunsItems
end

---@param outlook Outlook
---@param range integer
---@return Foe[] foes those awake and that near, the nearest first
local function foesWithin(outlook, range)
    local foes = lists.filter(outlook.foes, function(foe)
        return foe.isAwake and foe.range <= range
    end)
    table.sort(foes, function(a, b)
        return a.range < b.range
    end)
    return foes
end

---@param outlook Outlook
---@param foes Foe[]
---@return number health that she can expect to lose in beating them one by one
local function costOf(outlook, foes)
    local blow, armour = math.max(1, 0.55 * outlook:stat("strength")), outlook:stat("armour")
    local turns, cost = 0, 0
    for _, foe in ipairs(foes) do
        turns = turns + math.ceil(foe.health / blow)
        cost = cost + turns * 0.75 * math.max(1, 0.75 * foe.strength - armour / 2)
    end
    return cost
end

---@private
---@param outlook Outlook
---@return string?
function Bot:dodge(outlook)
    local isSuffering = outlook:turnsOf("burning") + outlook:turnsOf("poisoned") > 0
    local isInDanger = outlook:isThreatened() or isSuffering and outlook:isOnHazard()
    if not isInDanger or outlook:turnsOf("held") > 0 then
        return nil
    end
    local here, foe = outlook.here, foesWithin(outlook, math.maxinteger)[1] or outlook.here
    local refuges = lists.filter(outlook:refuges(1), function(spot)
        return spot.x ~= here.x or spot.y ~= here.y
    end)
    local best = lists.least(refuges, function(spot)
        return math.abs(spot.x - foe.x) + math.abs(spot.y - foe.y)
    end)
    -- A fuse leaves time to go further.
    return outlook:wayToward(best and { best } or #outlook.foes == 0 and outlook:refuges(4) or {})
end

---@private
---@param outlook Outlook
---@return string?
function Bot:survive(outlook)
    local worst = math.min(outlook:turnsOf("poisoned"), 2)
        + 2 * math.min(outlook:turnsOf("burning"), 2)
    for _, foe in ipairs(outlook.foes) do
        local reaches = foe.range <= 1 or SKIRMISHERS[foe.kind]
        worst = worst + (foe.isAwake and reaches and foe.strength or 0)
    end
    worst = outlook:isThreatened() and 2 * worst or worst
    local isDesperate = outlook.health <= worst and 2 * outlook.health <= outlook.maxHealth
    return self.pack:curePoison(outlook) or isDesperate and self.pack:lifeline(outlook) or nil
end

---@private
---@param outlook Outlook
---@return string?
function Bot:prepare(outlook)
    local foes = #outlook.foes > 0 and foesWithin(outlook, FIGHTING_RANGE) or {}
    if #foes == 0 then
        return nil
    end
    local isHard = costOf(outlook, foes) > HARD_FIGHT * outlook.health
    local isWorthADart = isHard or SKIRMISHERS[foes[1].kind] or foes[1].kind == "puffball"
    return isHard and self.pack:evenTheOdds(outlook, foes)
        or isWorthADart and self.pack:snipe(outlook, foes[1])
        or nil
end

---@private
---@param outlook Outlook
---@return string?
function Bot:fight(outlook)
    local inReach = lists.filter(outlook.foes, function(foe)
        return foe.isInReach and (foe.isAwake or 2 * outlook.health > outlook.maxHealth)
    end)
    local target = lists.least(inReach, function(foe)
        return foe.health / foe.strength + (foe.isAwake and 0 or 1000)
    end)
    if target then
        self.hasTriedExit, self.chase = false, TURNS_OF_CHASING
        return outlook:wayToward({ target }, true)
    end
    local quarry = lists.filter(outlook.foes, function(foe)
        return (foe.isBoss or SKIRMISHERS[foe.kind]) and foe.isAwake
    end)
    self.chase = self.chase - (#quarry > 0 and 1 or 0)
    return self.chase > 0 and #quarry > 0 and outlook:wayToward(quarry) or nil
end

---@private
---@param outlook Outlook
---@return string?
function Bot:rest(outlook)
    local enough = self.last == "wait" and outlook.maxHealth or 3 * outlook.maxHealth // 4
    return outlook.health < enough and outlook:firstStepOf("rest") or nil
end

---Exploring ends beside the way on, so it is no use while that is barred.
---@private
---@param outlook Outlook
---@return string?
function Bot:explore(outlook)
    return not self.hasTriedExit and not self.isShopping and outlook:firstStepOf("explore") or nil
end

---@private
---@param outlook Outlook
---@return string?
function Bot:shop(outlook)
    local command = self.pack:shop(outlook)
    self.isShopping = command ~= nil
    return command
end

---@private
---@param outlook Outlook
---@return string?
function Bot:descend(outlook)
    local command = not self.hasTriedExit and outlook:firstStepOf("descend") or nil
    self.hasTriedExit = self.hasTriedExit or command ~= nil
    return command
end

---What is in sight may be guarding the way on, or standing in it.
---@private
---@param outlook Outlook
---@return string?
function Bot:hunt(outlook)
    self.chase = self.chase - 1
    return self.chase > 0 and outlook:wayToward(outlook.foes) or nil
end

---Fire and spores soon clear. Anything else must be walked through.
---@private
---@param outlook Outlook
---@return string?
function Bot:brave(outlook)
    local step = outlook:braveStep()
    self.patience = self.patience - (step and 1 or 0)
    return step and (self.patience >= 0 and "wait" or step)
end

---@private
---@param outlook Outlook
---@return string?
function Bot:rummage(outlook)
    local command, isTrial = self.search:next(outlook)
    self.hasTriedExit = self.hasTriedExit and not isTrial
    return command
end

---@private
---@param outlook Outlook
---@return string?
function Bot:tidy(outlook)
    return self.pack:tidy(outlook)
end

---@private
---@param outlook Outlook
---@return string?
function Bot:meetDressCode(outlook)
    return self.pack:meetDressCode(outlook)
end

local PRIORITIES = {
    "dodge",
    "survive",
    "prepare",
    "fight",
    "tidy",
    "rest",
    "explore",
    "meetDressCode",
    "shop",
    "descend",
    "brave",
    "hunt",
    "rummage",
}
local NEEDS_ITEMS = { survive = true, prepare = true, tidy = true, shop = true }

---@param outlook Outlook
---@param command string
---@return boolean rash whether it would step from safety onto a marked cell
local function isRash(outlook, command)
    local step, here = Direction[command], outlook.here
    if not step or not outlook:isThreatened(step.name) or outlook:isThreatened() then
        return false
    end
    return not lists.find(outlook.foes, function(foe)
        return foe.x == here.x + step.dx and foe.y == here.y + step.dy
    end)
end

---@param outlook Outlook
---@return string? command nil if it can think of nothing
function Bot:choose(outlook)
    if outlook.depth ~= self.depth then
        self.depth, self.search, self.pack = outlook.depth, Search(), Pack()
        self.last, self.hasTriedExit, self.restlessness = nil, false, Restlessness()
        self.patience, self.chase = TURNS_OF_PATIENCE, TURNS_OF_CHASING
    elseif not self.wasIdle then
        self.pack:forgive()
    end
    self.wasIdle = nil
    local whim = self.restlessness:next(outlook)
    if whim then
        self.last, self.hasTriedExit, self.chase = whim, false, TURNS_OF_CHASING
        return whim
    end
    for _, priority in ipairs(PRIORITIES) do
        local isAllowed = not (self.shunsItems and NEEDS_ITEMS[priority])
        local command = isAllowed and self[priority](self, outlook)
        if command then
            self.last = isRash(outlook, command) and "wait" or command
            return self.last
        end
    end
end

---Tells it that its last command took no turn.
function Bot:noteIdle()
    local kind = self.last and self.last:match("^%a+ (%S+)")
    self.wasIdle = true
    if kind then
        self.pack:spurn(kind)
    end
end

return Bot
