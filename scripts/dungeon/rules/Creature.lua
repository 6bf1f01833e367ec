local CombatRound = require("dungeon.rules.CombatRound")
local Entity = require("dungeon.rules.Entity")
local TileArbiter = require("dungeon.rules.TileArbiter")
local expect = require("lib.expect")
local registry = require("dungeon.rules.registry")
local travel = require("dungeon.rules.travel")

---What a connection may ask of whoever would cross it.
---@class Mover
---@field is fun(self: any, kindOrTag: string): boolean
---@field opensDoors fun(self: any): boolean
---@field carries fun(self: any, kind: string): boolean
---@field wears fun(self: any, kind: string): boolean

---An entity that steps and fights.
---@class Creature: Entity, Mover
---@field sheet CharacterSheet
---@field statuses? table<string, { turns: integer }> by full name; content may add fields to each
---@field fall fun(self: Creature, cause: string) what happens at 0 health
local Creature = class(Entity)

local NO_STATUSES = {}

---@param run GameRunner
---@param kind string
---@param sheet CharacterSheet
function Creature:init(run, kind, sheet)
    Entity.init(self, run, kind, travel.obstacle.creature)
    self.sheet = sheet
end

---@return string[]
function Creature:selectors()
    local names = Entity.selectors(self)
    names[#names + 1] = "creature"
    return names
end

---@alias Stat "strength"|"speed"|"armour"|"light"|"stealth"

---@param name Stat
---@return integer
function Creature:stat(name)
    local total = self.sheet[name] or 0
    for id in next, self.statuses or NO_STATUSES do
        total = total + (registry:get("status", id).bonus[name] or 0)
    end
    return total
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
    self.statuses = self.statuses or {}
    local present = self.statuses[status.id]
    self.statuses[status.id] = present or {}
    self.statuses[status.id].turns = math.max(turns, present and present.turns or 0)
    if not present and status.start then
        status.start(self, self.statuses[status.id])
    end
end

---@param name string
---@return boolean
function Creature:hasStatus(name)
    return (self.statuses or {})[registry:demand("status", name).id] ~= nil
end

---@param name string
function Creature:removeStatus(name)
    local status = registry:demand("status", name).value
    local state = self.statuses and self.statuses[status.id]
    if state then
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

---@return boolean friendly whether it is on Dot's side
function Creature:isFriendly()
    return self:definition().friendly
end

---What follows each of its actions: its tile acts on it, and then its statuses.
function Creature:endTurn()
    TileArbiter.settle(self)
    if not (self.statuses and self:exists()) then
        return
    end
    for id, state in pairs(self.statuses) do
        local tick = registry:get("status", id).tick
        state.turns = state.turns - 1
        if tick and self:exists() and not self.run.result then
            tick(self, state)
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
    run.level:refresh(connection)
    local blocker = crossed and not wasClear and to:find("creature")
    if blocker then
        crossed, reason = false, "Someone is just behind the door." -- no blow is struck blind
        if self == run.player and not connection:isClear() then
            -- It has swung shut again, so one who never moves would bar it for good.
            run.level:freeTileNear(to):moveEntity(blocker)
            reason = "Dot shoves someone out from behind the door."
        end
    end
    if crossed then
        return TileArbiter.attempt(self, to)
    end
    run:emit({ type = "refused", entity = self, to = to, reason = reason })
    if self == run.player then
        run:say(reason or "Something bars the way.", "quiet")
    end
    return false
end

---Moves it to a neighbor against its will, with no bump. The ground there acts on it.
---@param to Tile
---@return boolean moved false if a wall, a shut door or a resident is in the way
function Creature:shove(to)
    local isFree = self:tile():connectionTo(to):isClear() and self:canStep(to)
    return isFree and not self:definition().rooted and TileArbiter.enter(self, to)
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
function Creature:hurt(damage, cause)
    damage, cause = expect.whole(damage, "damage", 0), tostring(cause or "bad luck")
    self.sheet:changeHealth(-damage)
    self.run:emit({ type = "hurt", entity = self, amount = damage, tile = self:tile() })
    if self:exists() and self.sheet.health == 0 then
        self:fall(cause)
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
