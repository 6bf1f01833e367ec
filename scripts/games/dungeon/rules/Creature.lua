local CombatRound = require("games.dungeon.rules.CombatRound")
local Entity = require("games.dungeon.rules.Entity")
local TileArbiter = require("games.dungeon.rules.TileArbiter")
local campaign = require("games.dungeon.rules.campaign")
local crossings = require("games.dungeon.rules.crossings")
local elements = require("games.dungeon.rules.elements")
local expect = require("engine.base.expect")
local records = require("games.dungeon.rules.records")
local registry = require("games.dungeon.rules.registry")
local shoves = require("games.dungeon.rules.shoves")

---What a connection may ask of whoever would cross it.
---@class Mover
---@field is fun(self: any, kindOrTag: string): boolean
---@field opensDoors fun(self: any): boolean
---@field carries fun(self: any, kind: string): boolean
---@field wears fun(self: any, kind: string): boolean

---Where damage comes from.
---@class Harm
---@field type? string such as "blow" or "fire"
---@field source? Entity
---@field isTold? boolean whether the log has had a line for it, and resistance has been counted
---@field isAside? boolean whether its line is for the screen alone

---An entity that steps and fights.
---@class Creature: Entity, Mover
---@field sheet CharacterSheet
---@field statuses? table<string, StatusState> by full name
---@field private ticksLeft? integer only while one of them acts
---@field effort? integer what is left over toward its next action, if its pace is not the usual
---@field original? Creature only of a stand-in in a forecast
---@field fall fun(self: Creature, cause: string, harm: Harm) what happens at 0 health
local Creature = class(Entity)

local NO_STATUSES = {}

---A pace is actions in a hundred turns.
Creature.USUAL_PACE = 100
local LEAST_PACE, MOST_PACE = 25, 400

---@param run GameRunner
---@param kind string
---@param sheet CharacterSheet
function Creature:init(run, kind, sheet)
    self.sheet = sheet
    Entity.init(self, run, kind)
end

---@return string[]
function Creature:selectors()
    local names = Entity.selectors(self)
    names[#names + 1] = "creature"
    return names
end

---@alias Stat "strength"|"speed"|"armour"|"light"|"stealth"|"noise"|"pace"

-- No blow is weaker than 1, and nothing is slower than standing still.
local LEAST = { strength = 1, speed = 0, armour = 0 }

---@param name Stat
---@return integer
function Creature:bonus(name)
    if not self.statuses then
        return 0
    end
    local total = 0
    for id in next, self.statuses do
        total = total + (registry:get("status", id).bonus[name] or 0)
    end
    return total
end

---@param name Stat
---@param extra? integer a further bonus
---@return integer
function Creature:stat(name, extra)
    local total = self.sheet:number(name) + self:bonus(name) + (extra or 0)
    return LEAST[name] and math.max(LEAST[name], total) or total
end

---@return integer
function Creature:pace()
    local pace = (self:definition().pace or Creature.USUAL_PACE) + self:bonus("pace")
    return math.max(LEAST_PACE, math.min(MOST_PACE, pace))
end

---@param type string of damage
---@return integer percent of it that does no harm; less than 0 for a weakness
function Creature:resistance(type)
    return expect.whole(self:definition().resists[type] or 0, "a resistance")
end

---Only the hero has traits to do so.
---@param _name string
---@param amount integer
---@param ... any what it is about
---@return integer
function Creature:adjustAmount(_name, amount, ...) -- luacheck: ignore 212
    return amount
end

---@param damage integer
---@param type string
---@param source? Entity
---@return integer damage what gets past its resistance
function Creature:resist(damage, type, source)
    local unresisted = math.max(0, damage - damage * self:resistance(type) // 100)
    return self:adjustAmount("harm", unresisted, type, source)
end

---@return boolean whether it does not know that the hero is there
function Creature:isUnaware()
    return false
end

---If it has the status already, the longer of the two times stands.
---@param name string
---@param turns integer
function Creature:addStatus(name, turns)
    local status = registry:demand("status", name).value
    turns = expect.whole(turns, "a status's turns", 1)
    if status.affects and not status.affects(self) then
        return
    end
    self:stir()
    self.statuses = self.statuses or {}
    local present = self.statuses[status.id]
    self.statuses[status.id] = present or records.StatusState()
    self.statuses[status.id].turns = math.max(turns, present and present.turns or 0)
    if not present and status.start then
        status.start(self, self.statuses[status.id])
    end
end

---@param name string
---@return boolean
function Creature:hasStatus(name)
    return (self.statuses or NO_STATUSES)[registry:demand("status", name).id] ~= nil
end

---@param name string
function Creature:removeStatus(name)
    local status = registry:demand("status", name).value
    local state = self.statuses and self.statuses[status.id]
    if state then
        self:stir()
        self.statuses[status.id] = nil
        self.statuses = next(self.statuses) and self.statuses
        if status.finish then
            status.finish(self, state)
        end
    end
end

---What cannot act cannot move either.
---@param what "moving"|"acting"
---@return boolean
function Creature:isStopped(what)
    for id in next, self.statuses or NO_STATUSES do
        local stops = registry:get("status", id).stops
        if stops == what or stops == "acting" then
            return true
        end
    end
    return what == "moving" and self:definition().rooted == true
end

---@return boolean whether it is kept from acting, and so from dodging
function Creature:isHelpless()
    return self.statuses ~= nil and self:isStopped("acting")
end

---@return boolean whether no shove can move it
function Creature:isAnchored()
    for id in next, self.statuses or NO_STATUSES do
        if registry:get("status", id).anchors then
            return true
        end
    end
    return self:definition().rooted == true
end

---@return boolean friendly whether it is on Dot's side
function Creature:isFriendly()
    return self:definition().friendly
end

---What follows each of its turns: its tile acts on it, then the elements there, then its statuses.
function Creature:endTurn()
    TileArbiter.settle(self)
    if self:exists() then
        elements.touch(self)
    end
    if not (self.statuses and self:exists()) then
        return
    end
    for id, state in pairs(self.statuses) do
        local tick = registry:get("status", id).tick
        state.turns = state.turns - 1
        if tick and self:exists() and not self.run.result then
            self.ticksLeft = state.turns
            tick(self, state)
            self.ticksLeft = nil
        end
        if state.turns <= 0 and self:exists() then
            self:removeStatus(id)
        end
    end
end

---@return boolean
function Creature:opensDoors()
    return self:definition().opensDoors
end

---@param _kind string
---@return boolean
function Creature:carries(_kind)
    return false
end

---@param _kind string
---@return boolean
function Creature:wears(_kind)
    return false
end

---Whether a step to that neighbor would get there. It changes nothing.
---@param to Tile
---@return boolean
function Creature:canStep(to)
    local from = self:tile()
    return from:connectionTo(to):allows(self, from) and TileArbiter.allows(self, to)
end

---Asks the connection, then the residents. It may end in a move, a bump or a refusal.
---@param to Tile
---@return boolean moved
function Creature:step(to)
    local from, run = self:tile(), self.run
    local connection = from:connectionTo(to)
    local wasClear = connection:isClear()
    local crossed, reason = connection:cross(self, from, run.random)
    crossings.ask(connection)
    local blocker = crossed and not wasClear and to:find("creature")
    if blocker then
        crossed, reason = false, "Someone is just behind the door." -- no blow is struck blind
        if self == run.player and not connection:isClear() then
            -- It has swung shut again, so one who never moves would bar it for good.
            run.level:freeTileNear(to):moveEntity(blocker)
            reason = campaign.words("{hero} shoves someone out from behind the door.")
        end
    end
    if crossed then
        return TileArbiter.attempt(self, to)
    end
    run:emit({ type = "refused", entity = self, to = to, reason = reason })
    if self == run.player then
        run.messages:say(reason or "Something bars the way.", "quiet")
    end
    return false
end

---Moves it to a neighbor against its will, with no bump. The ground there acts on it.
---@param to Tile
---@return boolean moved false if a wall, a shut door or a resident is in the way
function Creature:shove(to)
    local isFree = self:tile():connectionTo(to):isClear() and self:canStep(to)
    return isFree and not self:definition().rooted and shoves.carry(self, to)
end

---@param other Creature
---@return boolean near whether it is one step away, with nothing shut between
function Creature:canReach(other)
    local here = self:tile()
    local connection = here:connectionTo(other:tile())
    return connection:isClear() and connection:allows(self, here)
end

---@param defender Creature
function Creature:attack(defender)
    CombatRound(self, defender, self.run.random):play()
end

---@param damage integer
---@param cause? string such as "the Pink Slime"
---@param type? string
---@param source? Entity
function Creature:hurt(damage, cause, type, source)
    self:suffer(damage, cause, { type = type, source = source })
end

---@param damage integer
---@param cause? string
---@param harm Harm
function Creature:suffer(damage, cause, harm)
    damage, cause = expect.whole(damage, "damage", 0), tostring(cause or "bad luck")
    harm.type = harm.type or "other"
    if not harm.isTold then
        if self:resistance(harm.type) >= 100 then
            return
        end
        damage = self:resist(damage, harm.type, harm.source)
        self.run.messages:sayHurt(self, damage, cause, harm.isAside)
    end
    self.sheet:changeHealth(-damage)
    self:stir()
    self.run:emit({
        type = "hurt",
        entity = self,
        amount = damage,
        tile = self:tile(),
        toCome = self.ticksLeft and damage * math.min(self.ticksLeft, self.sheet.maxHealth),
        damageType = harm.type,
        source = harm.source,
    })
    if self:exists() and self.sheet.health == 0 then
        self:fall(cause, harm)
    end
end

---@param amount integer
---@return integer healed
function Creature:heal(amount)
    local healed = self.sheet:changeHealth(expect.whole(amount, "healing", 0))
    if healed > 0 then
        self.run:emit({ type = "healed", entity = self, amount = healed, tile = self:tile() })
    end
    return healed
end

return Creature
