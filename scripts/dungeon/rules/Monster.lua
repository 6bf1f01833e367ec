local CharacterSheet = require("dungeon.rules.CharacterSheet")
local Creature = require("dungeon.rules.Creature")
local Fault = require("lib.Fault")
local Moves = require("dungeon.rules.Moves")
local blame = require("lib.blame")
local numbers = require("dungeon.rules.numbers")
local plain = require("lib.plain")
local registry = require("dungeon.rules.registry")
local scope = require("lib.scope")

---@class Monster: Creature
---@field strategy string a full name
---@field strategyState table
---@field aiState? table
---@field random Random
---@field spotted? boolean whether Dot has ever seen it
---@overload fun(run: GameRunner, entry: Entry, random: Random): Monster
local Monster = class(Creature)
plain.register("Monster", Monster)

Monster.category = "monster"

---@param run GameRunner
---@param entry Entry
---@param random Random
function Monster:init(run, entry, random)
    self.random = random:split()
    Creature.init(self, run, entry.id, CharacterSheet.roll(entry.value, self.random))
    local temper = self.random:between(1, 100) <= numbers.nastyChance and "nasty" or "calm"
    self.strategy = entry.value.strategy or temper
    self.strategyState = {}
end

---The new strategy starts with empty state. A misspelt name is reported and changes nothing.
---@param name string
function Monster:setStrategy(name)
    local entry = registry:resolve("strategy", name)
    if not entry then
        return self.run:report(Fault(registry:unknown("strategy", name), blame.placeOfCaller()))
    end
    self.strategy, self.strategyState = entry.id, {}
end

---Calls one of its AI's functions, if it has that.
---@param hook "think"|"notice"
---@param detail Random|Event
function Monster:consultAi(hook, detail)
    local id = self:definition().ai
    local action = id and registry:get("ai", id)[hook]
    if action and self:exists() then
        self.aiState = self.aiState or {}
        action(self, self.aiState, detail)
    end
end

---@private
---@return boolean overlooks whether Dot's stealth hides her from it
function Monster:overlooksPlayer()
    local player = self.run.player
    local range = self:rangeTo(player)
    return range > 1
        and not (self.threat or self:isFriendly())
        and player:stat("stealth") > math.max(0, numbers.noticeRange - range)
end

---@param isHidden boolean whether Dot has any stealth
function Monster:takeTurn(isHidden)
    self.sheet:check(self.kind)
    if self.statuses and self:isStopped("acting") then
        self.threat = nil
        return
    end
    self:consultAi("think", self.random)
    if not self:exists() then
        return
    elseif isHidden and self:overlooksPlayer() then
        return Moves.wander(self)
    end
    local strategy = registry:get("strategy", self.strategy)
    local move = strategy():decide(self, self.strategyState, self.random)
    local fault = Moves.faultIn(move)
    if fault then
        local entry = assert(registry:entry("strategy", self.strategy))
        fault.place = fault.place or Fault.placeOfWord(entry.place, move)
        self.run:report(fault)
    elseif self:exists() then
        self.run:emit({ type = "decided", monster = self, move = move.name })
        scope.within(assert(registry:entry("strategy", self.strategy)), move.perform, self)
    end
end

---@param cause string
function Monster:fall(cause)
    local run, tile = self.run, self:tile()
    if self:isLit() then
        run:say(("%s is no more."):format(self:theName()), "good")
    end
    run:sound(self:definition().deathSound or "slain", tile)
    run:emit({ type = "died", entity = self, tile = tile, cause = cause })
    if self:exists() then
        self:remove()
    end
end

return Monster
