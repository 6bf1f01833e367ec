local CharacterSheet = require("games.dungeon.rules.CharacterSheet")
local Creature = require("games.dungeon.rules.Creature")
local Fault = require("engine.base.Fault")
local Moves = require("games.dungeon.rules.Moves")
local blame = require("engine.mods.blame")
local campaign = require("games.dungeon.rules.campaign")
local facade = require("engine.mods.facade")
local numbers = require("games.dungeon.rules.numbers")
local plain = require("engine.state.plain")
local records = require("games.dungeon.rules.records")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")

---@alias Awareness "wandering"|"searching"|"aware"

---@class Monster: Creature
---@field strategy string a full name
---@field strategyState table
---@field aiState? table
---@field random Random
---@field spotted? boolean whether Dot has ever seen it
---@field awareness Awareness
---@field private isOnErrand? boolean whether its last move took it toward a place of its own
---@field lastKnown? Tile where it last knew the hero to be
---@overload fun(run: GameRunner, entry: Entry, random: Random): Monster
local Monster = class(Creature)
plain.register("Monster", Monster)

Monster.category, Monster.awareness = "monster", "wandering"

-- A status with more turns than this to go is as good as for ever.
local LASTING = 1000

---@param run GameRunner
---@param entry Entry
---@param random Random
function Monster:init(run, entry, random)
    self.random = random:split()
    Creature.init(self, run, entry.id, CharacterSheet.roll(entry.value, self.random))
    local isRare = self.random:between(1, 100) <= numbers.nastyChance
    local temper = isRare and campaign.get().rareStrategy or campaign.get().usualStrategy
    self.strategy = entry.value.strategy or temper
    self.strategyState = records.Memory()
    if run.level.isFurnished then
        self.awareness = "aware"
    end
    self:stir()
end

function Monster:stir()
    if self:exists() then
        self.run.level.stirring[self.handle:serial()] = self
    end
end

---@return boolean whether all that it does is lie there, for good
function Monster:isDormant()
    if not self.statuses then
        return false
    end
    local id, state = next(self.statuses)
    if not (id and state) or state.turns <= LASTING or next(self.statuses, id) then
        return false
    end
    local status = registry:get("status", id)
    return status.stops == "acting" and not status.tick
end

---@return boolean whether it could miss its turns, with nobody the wiser
function Monster:isAtRest()
    if self.statuses then
        return self:isDormant()
    end
    return self.awareness == "wandering"
        and not (self.threat or self.isOnErrand or self:isFriendly())
end

function Monster:isUnaware()
    return self.awareness ~= "aware" and not self:isFriendly()
end

---It sees as the hero does: what is lit in its line of sight, and in the dark what is very near.
---@param other Entity
---@return boolean
function Monster:sees(other)
    local here, there = self:tile(), other:tile()
    local range = here:rangeTo(there)
    if range > (self:definition().sight or numbers.noticeRange) or not here:sees(there) then
        return false
    elseif other == self.run.player then
        return range <= other:visibleRange()
    end
    return range <= numbers.darkSight or there:isLit() or there:isGlowing()
end

---The new strategy starts with empty state. A misspelt name is reported and changes nothing.
---@param name string
function Monster:setStrategy(name)
    local entry = registry:resolve("strategy", name)
    if not entry then
        return self.run.messages:report(
            Fault(registry:unknown("strategy", name), blame.placeOfCaller())
        )
    end
    self.strategy, self.strategyState = entry.id, records.Memory()
    self:stir()
end

---Calls one of its AI's functions, if it has that.
---@param hook "think"|"notice"
---@param detail Random|Event as content sees it
function Monster:consultAi(hook, detail)
    local id = self:definition().ai
    local action = id and registry:get("ai", id)[hook]
    if action and self:exists() then
        self.aiState = self.aiState or records.Memory()
        action(self, self.aiState, detail)
    end
end

---@return boolean overlooks whether Dot's stealth hides her from it
function Monster:overlooksPlayer()
    local player = self.run.player
    local stealth = player:stat("stealth")
    if stealth <= 0 or self.threat or self:isFriendly() then
        return false
    end
    local range = math.max(1, self:definition().scent, numbers.noticeRange - stealth)
    return self:rangeTo(player) > range
end

-- By kind of strategy.
local instances = setmetatable({}, { __mode = "k" })

---An instance must carry nothing from one decision to the next. Few are ever written to.
---@param strategy any a class
---@return Strategy
local function blankOf(strategy)
    local instance = instances[strategy]
    if not instance or strategy.init or next(instance) then
        instance = strategy()
        instances[strategy] = instance
    end
    return instance
end

---@private
---@return Move? move nil if its strategy slipped
function Monster:decide()
    local move = blankOf(registry:get("strategy", self.strategy)):decide(
        self,
        self.strategyState,
        self.random
    )
    local fault = Moves.faultIn(move)
    if fault then
        local entry = assert(registry:entry("strategy", self.strategy))
        fault.place = fault.place or Fault.placeOfWord(entry.place, move)
        return self.run.messages:report(fault)
    elseif not self:exists() then
        return nil
    end
    local isInTheDark = self:isUnaware() and not self.threat or self:overlooksPlayer()
    return isInTheDark and Moves.withoutHero(self, move) or move
end

---@private
function Monster:act()
    local perceive = campaign.get().perceive
    local isStartled = perceive(self)
    if isStartled or not self:exists() then
        return
    end
    self:consultAi("think", self.random)
    if not self:exists() or not self.threat and Moves.fleeDanger(self) then
        return
    end
    local move = self:decide()
    if move then
        self.run:emit({ type = "decided", monster = self, move = move.name })
    end
    -- What hears of its decision may be the end of it.
    if move and self:exists() then
        local entry = assert(registry:entry("strategy", self.strategy))
        local from = self:tile()
        scope.within(entry, move.perform, facade.show(self))
        local isOnErrand = move.name == "towardTile" and self:exists() and self:tile() ~= from
        self.isOnErrand = isOnErrand or nil
    end
    -- It may have walked into sight of her.
    if self:isUnaware() and self:exists() and self:isLit() then
        perceive(self)
    end
end

---As many actions as its pace has earned. Marking cells ends them, so that she can always answer.
function Monster:takeTurn()
    local effort = (self.effort or 0) + self:pace()
    for _ = 1, effort // Creature.USUAL_PACE do
        if self:isHelpless() then
            self:setThreat(nil)
            break
        end
        self:act()
        if self.threat or not self:exists() or self.run:isTurnOver() then
            break
        end
    end
    effort = effort % Creature.USUAL_PACE
    self.effort = effort > 0 and effort or nil
end

---@param cause string
---@param harm Harm
function Monster:fall(cause, harm)
    local run, tile = self.run, self:tile()
    if self:isLit() then
        run.messages:say(
            "{name} is no more.",
            self:isFriendly() and "bad" or "good",
            { name = self }
        )
    end
    run.messages:sound(self:definition().deathSound or campaign.get().deathSound, tile)
    run:emit({
        type = "died",
        entity = self,
        tile = tile,
        cause = cause,
        damageType = harm.type,
        source = harm.source,
    })
    if self:exists() then
        self:remove()
    end
end

return Monster
