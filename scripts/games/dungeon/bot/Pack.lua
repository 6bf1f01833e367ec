local lamp = require("games.dungeon.bot.lamp")
local lists = require("engine.base.lists")
local lore = require("games.dungeon.bot.trial.lore")
local worth = require("games.dungeon.bot.worth")

---The bot's use of items outside a fight, on one level.
---@class Pack
---@field private keptOn table<string, string> by slot, what a passage on this level asks for
---@field private spurned table<string, true> items that did nothing when last used
---@field private sampled table<string, integer> by kind of boon, how many she had when she used one
---@field private trial? { kind: string, state: string } the item that she has just tried
---@field private tidiedAt? integer the pack's state when it last found nothing to change
---@overload fun(): Pack
local Pack = class()

local POISON_WORTH_CURING, WORTH_OF_NEEDED_OIL, LEAST_WORTH_BUYING, A_PRIZE = 5, 8, 2.5, 3.5
-- A share of her health. What heals less is not worth a turn when she is in danger.
local LEAST_HEALING = 0.2
-- In gold, of each point that she is short of.
local PRICE_OF_HEALTH = 1000

function Pack:init()
    self.keptOn, self.spurned, self.sampled = {}, {}, {}
end

---@param outlook Outlook
---@param kind string
---@return string state that changes when the item is used, or time passes
local function stateOf(outlook, kind)
    local item = lists.find(outlook:items(), function(item)
        return item.kind == kind
    end)
    return ("%d %s %s"):format(outlook.turn, item and item.count, item and item.worn)
end

---Call this with each command that is given.
---@param outlook Outlook
---@param command string
function Pack:note(outlook, command)
    local kind = command:match("^use (%S+)") or command:match("^throw (%S+)")
    self.trial = kind and { kind = kind, state = stateOf(outlook, kind) }
end

---Call this before each command. A quick hero's action may take no turn, so an item has done
---nothing only if it is also just as it was. It may be of use again after any other action.
---@param outlook Outlook
function Pack:review(outlook)
    local trial = self.trial
    if trial and trial.state == stateOf(outlook, trial.kind) then
        self.spurned[trial.kind] = true
    elseif next(self.spurned) then
        self.spurned = {}
    end
    self.trial = nil
end

---@param outlook Outlook
---@param wanted? fun(item: KnownItem): any
---@return KnownItem[] items that have not just failed her
function Pack:atHand(outlook, wanted)
    return lists.filter(outlook:items(), function(item)
        return not self.spurned[item.kind] and (not wanted or wanted(item))
    end)
end

---@param items KnownItem[]
---@return string? command
local function useCheapest(items)
    local cheapest = lists.least(items, function(item)
        return item.price or 0
    end)
    return cheapest and "use " .. cheapest.kind
end

---@param item KnownItem
---@return boolean
local function isRemedy(item)
    return item.isUsable and lore.of(item.kind).heals >= LEAST_HEALING
end

---@param outlook Outlook
---@return integer count of the things that she has to heal with
function Pack.remedies(outlook)
    local count = 0
    for _, item in ipairs(outlook:items()) do
        count = count + (isRemedy(item) and item.count or 0)
    end
    return count
end

---A trait may make a remedy slower than it usually is, so each is tried first.
---@param outlook Outlook
---@param needed number the health that would see her through
---@return string? command for the cheapest that gives that much, or else for the best
---@return boolean? isSlow whether most of its good is still to come once she has drunk it
function Pack:heal(outlook, needed)
    local remedies, gains, health = self:atHand(outlook, isRemedy), {}, outlook:hero().health
    local rehearsal = remedies[1] and outlook:rehearsal({})
    local best = lists.least(remedies, function(item)
        local aftermath = rehearsal:try("use " .. item.kind)
        gains[item] = aftermath and aftermath.hero.health - health or 0
        return math.max(0, needed - health - gains[item]) * PRICE_OF_HEALTH + (item.price or 0)
    end)
    return best and "use " .. best.kind, best and gains[best] < LEAST_HEALING * outlook.maxHealth
end

---@param outlook Outlook
---@return string?
function Pack:curePoison(outlook)
    local turns = outlook:turnsOf("poisoned")
    local isSerious = turns >= POISON_WORTH_CURING and 3 * turns >= outlook.health
    if isSerious or turns >= outlook.health then
        return useCheapest(self:atHand(outlook, function(item)
            return item.isUsable and lore.cures(item.kind, "poisoned")
        end))
    end
end

---@private
---@param outlook Outlook
---@return string? command that puts on better gear
function Pack:dress(outlook)
    local better = self:atHand(outlook, function(item)
        if not item.slot or item.worn or item.isUsable or item.isMissile then
            return false
        end
        local required = self.keptOn[item.slot]
        return item.kind == required or not required and worth.of(item, outlook) > 0
    end)
    local best = lists.least(better, function(item)
        return -worth.of(item, outlook)
    end)
    return best and "use " .. best.kind
end

---She keeps the last of one that also heals. One that is not used up is used only once.
---@private
---@param outlook Outlook
---@return string? command that uses something that there is no point in keeping
function Pack:enjoy(outlook)
    local boon = self:atHand(outlook, function(item)
        local virtues = item.isUsable
            and self.sampled[item.kind] ~= item.count
            and lore.of(item.kind)
        return virtues and virtues.isBoon and (virtues.heals < LEAST_HEALING or item.count > 1)
    end)[1]
    if boon then
        self.sampled = { [boon.kind] = boon.count }
    end
    return boon and "use " .. boon.kind
end

---@param outlook Outlook
---@param usesBoons boolean
---@return string? command
function Pack:tidy(outlook, usesBoons)
    local state = outlook:packState()
    if self.tidiedAt == state then
        return nil
    end
    local command = self:dress(outlook) or usesBoons and self:enjoy(outlook) or nil
    self.tidiedAt = not command and state or nil
    return command
end

---@param outlook Outlook
---@return string? command that puts on what a gate asks for
function Pack:meetDressCode(outlook)
    local askedFor = outlook:itemsAskedFor()
    for _, item in ipairs(outlook:items()) do
        if item.slot and lists.indexOf(askedFor, item.kind) then
            self.keptOn[item.slot] = self.keptOn[item.slot] or item.kind
        end
    end
    return useCheapest(self:atHand(outlook, function(item)
        return item.slot and not item.worn and self.keptOn[item.slot] == item.kind
    end))
end

---@param outlook Outlook
---@param isPassing? boolean whether she has more to explore, and so buys only what is a prize
---@return string? command a step toward, or into, the ware that it wants most
function Pack:shop(outlook, isPassing)
    local least = isPassing and A_PRIZE or LEAST_WORTH_BUYING
    local function gain(ware)
        if lore.of(ware.item.kind).oil > 0 then
            return lamp.hasEnough(outlook) and 0 or WORTH_OF_NEEDED_OIL
        end
        return worth.ofAnother(ware.item, outlook)
    end
    local wanted = lists.filter(outlook:wares(), function(ware)
        return ware.price <= outlook.gold and gain(ware) >= least
    end)
    local best = lists.least(wanted, function(ware)
        return -gain(ware)
    end)
    return best and outlook:wayToward({ best })
end

return Pack
