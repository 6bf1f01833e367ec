local lists = require("lib.lists")

---The bot's use of items. It knows the shipped ones as a player does, from their descriptions, and
---tries any other when things are desperate.
---@class Pack
---@field private keptOn table<string, string> by slot, what a passage on this level asks for
---@field private spurned table<string, true> items that did nothing when last used
---@field private dressedAt? integer the pack's size when it last found nothing to change
---@overload fun(): Pack
local Pack = class()

-- What gear is worth beyond its bonuses.
local KNACKS = {
    mending_ring = 6,
    thirsty_knife = 4,
    torch = 2,
    thorn_cloak = 2,
    toadstone = 2,
    spear = 1,
    frying_pan = 1,
}
local USED_AT_ONCE = { "scroll_polish", "scroll_map" }
local LIFELINES = { "tonic", "elixir", "honeycomb", "scroll_lullaby", "scroll_blink" }
local BOOSTS = { giants_brew = "mighty", fizz = "hasted" }
local NOT_LIFELINES = { "antidote", "giants_brew", "fizz", "scroll_thunder", "vanishing_cream" }
local SHOPPING_LIST = {
    tonic = 3,
    elixir = 4,
    scroll_polish = 3,
    giants_brew = 2,
    fizz = 2,
    scroll_thunder = 1,
    cherry_bomb = 1,
    scroll_lullaby = 2,
    scroll_blink = 1,
}
local THROW_RANGE, POISON_WORTH_CURING = 6, 5

function Pack:init()
    self.keptOn, self.spurned = {}, {}
end

---@param kind string it took no turn, so it is no use just now
function Pack:spurn(kind)
    self.spurned[kind] = true
end

---Things may be of use again once a turn has passed.
function Pack:forgive()
    self.spurned = next(self.spurned) and {} or self.spurned
end

---@private
---@param outlook Outlook
---@param kind string
---@return string?
function Pack:use(outlook, kind)
    return outlook:has(kind) and not self.spurned[kind] and "use " .. kind or nil
end

---@private
---@param outlook Outlook
---@param kinds string[]
---@return string?
function Pack:useFirst(outlook, kinds)
    local kind = lists.find(kinds, function(candidate)
        return self:use(outlook, candidate)
    end)
    return kind and "use " .. kind
end

---@param outlook Outlook
---@return string? command for when the next turn could be her last
function Pack:lifeline(outlook)
    local unknown = lists.find(outlook:items(), function(item)
        return item.isUsable
            and not self.spurned[item.kind]
            and not lists.indexOf(NOT_LIFELINES, item.kind)
    end)
    return self:useFirst(outlook, LIFELINES) or unknown and "use " .. unknown.kind
end

---@param outlook Outlook
---@return string?
function Pack:curePoison(outlook)
    local turns = outlook:turnsOf("poisoned")
    local isSerious = turns >= POISON_WORTH_CURING and 3 * turns >= outlook.health
    return (isSerious or turns >= outlook.health) and self:use(outlook, "antidote") or nil
end

---@param outlook Outlook
---@param foe Foe
---@return string? command that throws a dart
function Pack:snipe(outlook, foe)
    local isWorthIt = foe.range > 1 and foe.range <= THROW_RANGE and self:use(outlook, "dart")
    return isWorthIt and ("throw dart %d %d"):format(foe.x, foe.y) or nil
end

---@param outlook Outlook
---@param foes Foe[] those in a hard fight, the nearest first
---@return string?
function Pack:evenTheOdds(outlook, foes)
    local nearest = foes[1]
    if (#foes > 1 or nearest.isBoss) and self:use(outlook, "scroll_thunder") then
        return "use scroll_thunder"
    end
    if nearest.range > 2 and nearest.range <= THROW_RANGE then
        local missile = self:useFirst(outlook, { "cherry_bomb", "fire_flask" })
        return missile and ("throw %s %d %d"):format(missile:match("%S+$"), nearest.x, nearest.y)
    end
    for kind, status in pairs(nearest.range <= 2 and BOOSTS or {}) do
        if outlook:turnsOf(status) == 0 and self:use(outlook, kind) then
            return "use " .. kind
        end
    end
    local second = foes[2] and foes[2].range == 2 and self:use(outlook, "net") and foes[2]
    return second and ("throw net %d %d"):format(second.x, second.y) or nil
end

---@param item KnownItem?
---@return number
local function worth(item)
    if not item then
        return 0
    end
    local bonus = item.bonus
    local fromBonus = 2 * (bonus.strength or 0)
        + 1.4 * (bonus.speed or 0)
        + 1.2 * (bonus.armour or 0)
    return fromBonus + 0.3 * (bonus.light or 0) + (KNACKS[item.kind] or 0)
end

---@param items KnownItem[]
---@return table<string, KnownItem> by slot
local function wornOf(items)
    local worn = {}
    for _, item in ipairs(items) do
        if item.worn then
            worn[item.slot] = item
        end
    end
    return worn
end

---Puts on better gear, and uses whatever there is no point in keeping.
---@param outlook Outlook
---@return string?
function Pack:tidy(outlook)
    if self.dressedAt == outlook:packSize() then
        return nil
    end
    local items = outlook:items()
    local worn = wornOf(items)
    local better = lists.find(items, function(item)
        if not item.slot or item.worn or self.spurned[item.kind] then
            return false
        end
        local required = self.keptOn[item.slot]
        return item.kind == required or (not required and worth(item) > worth(worn[item.slot]))
    end)
    local command = better and "use " .. better.kind or self:useFirst(outlook, USED_AT_ONCE)
    self.dressedAt = not command and outlook:packSize() or nil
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
    local cap = lists.find(outlook:items(), function(item)
        return item.slot and not item.worn and self.keptOn[item.slot] == item.kind
    end)
    return cap and self:use(outlook, cap.kind)
end

---@param outlook Outlook
---@return string? command a step toward, or into, the ware that it wants most
function Pack:shop(outlook)
    local worn = wornOf(outlook:items())
    local function gain(ware)
        local item = ware.item
        return item.slot and worth(item) - worth(worn[item.slot]) or SHOPPING_LIST[item.kind] or 0
    end
    local wanted = lists.filter(outlook:wares(), function(ware)
        return ware.price <= outlook.gold and gain(ware) >= 1
    end)
    local best = lists.least(wanted, function(ware)
        return -gain(ware)
    end)
    return best and outlook:wayToward({ best })
end

return Pack
