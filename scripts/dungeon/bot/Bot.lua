local Search = require("dungeon.bot.Search")
local lists = require("lib.lists")

---Chooses commands as a careful player might, from an Outlook alone. What it remembers is about
---the level that it is on.
---@class Bot
---@field private depth? integer
---@field private search Search
---@field private keptOn table<string, string> by slot, what a passage asks for
---@field private spurned table<string, true> items that did nothing when used
---@field private last? string its last command
---@field private hasTriedExit boolean since it last did something that might open the way
---@overload fun(): Bot
local Bot = class()

-- A player knows these from their descriptions. The first that she has is drunk.
local CURES = { "tonic", "elixir" }

---@param item KnownItem?
---@return integer
local function worth(item)
    local bonus = item and item.bonus or {}
    return 2 * (bonus.strength or 0) + (bonus.speed or 0) + (bonus.armour or 0)
end

---In danger she drinks a cure, or else tries whatever else she has.
---@private
---@param outlook Outlook
---@return string?
function Bot:survive(outlook)
    if 3 * outlook.health >= outlook.maxHealth or not outlook:isInMelee() then
        return nil
    end
    local usable = lists.filter(outlook:items(), function(item)
        return item.isUsable and not self.spurned[item.kind]
    end)
    local item = lists.least(usable, function(candidate)
        return lists.indexOf(CURES, candidate.kind) or math.huge
    end)
    return item and "use " .. item.kind
end

---@private
---@param outlook Outlook
---@return string?
function Bot:fight(outlook)
    if not outlook:isInMelee() then
        return nil
    end
    self.hasTriedExit = false
    return outlook:firstStepOf("attack") or "wait"
end

---@private
---@param outlook Outlook
---@return string?
function Bot:dress(outlook)
    local items, worn = outlook:items(), {}
    for _, item in ipairs(items) do
        if item.worn then
            worn[item.slot] = item
        end
    end
    local better = lists.find(items, function(item)
        if not item.slot or item.worn or self.spurned[item.kind] then
            return false
        end
        local required = self.keptOn[item.slot]
        return item.kind == required or (not required and worth(item) > worth(worn[item.slot]))
    end)
    return better and "use " .. better.kind
end

---@private
---@param outlook Outlook
---@return string?
function Bot:rest(outlook)
    local enough = self.last == "wait" and outlook.maxHealth or 2 * outlook.maxHealth // 3
    return outlook.health < enough and outlook:firstStepOf("rest") or nil
end

---Exploring ends beside the way on, so it is no use while that is barred.
---@private
---@param outlook Outlook
---@return string?
function Bot:explore(outlook)
    return not self.hasTriedExit and outlook:firstStepOf("explore") or nil
end

---@private
---@param outlook Outlook
---@return string?
function Bot:meetDressCode(outlook)
    local askedFor = outlook:itemsAskedFor()
    for _, item in ipairs(outlook:items()) do
        if item.slot and lists.indexOf(askedFor, item.kind) then
            self.keptOn[item.slot] = self.keptOn[item.slot] or item.kind
        end
    end
    return self:dress(outlook)
end

---@private
---@param outlook Outlook
---@return string?
function Bot:descend(outlook)
    local command = not self.hasTriedExit and outlook:firstStepOf("descend") or nil
    self.hasTriedExit = self.hasTriedExit or command ~= nil
    return command
end

---What is in sight may be guarding the way on.
---@private
---@param outlook Outlook
---@return string?
function Bot:hunt(outlook)
    return self.hasTriedExit and outlook:firstStepOf("attack") or nil
end

---@private
---@param outlook Outlook
---@return string?
function Bot:rummage(outlook)
    local command, isTrial = self.search:next(outlook)
    self.hasTriedExit = self.hasTriedExit and not isTrial
    return command
end

local PRIORITIES = {
    "survive",
    "fight",
    "dress",
    "rest",
    "explore",
    "meetDressCode",
    "descend",
    "hunt",
    "rummage",
}

---@param outlook Outlook
---@return string? command nil if it can think of nothing
function Bot:choose(outlook)
    if outlook.depth ~= self.depth then
        self.depth, self.search, self.keptOn, self.spurned = outlook.depth, Search(), {}, {}
        self.last, self.hasTriedExit = nil, false
    end
    for _, priority in ipairs(PRIORITIES) do
        local command = self[priority](self, outlook)
        if command then
            self.last = command
            return command
        end
    end
end

---Tells it that its last command took no turn.
function Bot:noteIdle()
    local kind = self.last and self.last:match("^use (.*)")
    if kind then
        self.spurned[kind] = true
    end
end

return Bot
