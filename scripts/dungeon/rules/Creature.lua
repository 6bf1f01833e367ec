local CombatRound = require("dungeon.rules.CombatRound")
local Entity = require("dungeon.rules.Entity")
local TileArbiter = require("dungeon.rules.TileArbiter")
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
---@field fall fun(self: Creature, cause: string) what happens at 0 health
local Creature = class(Entity)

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

---@param name "strength"|"speed"|"armour"
---@return integer
function Creature:stat(name)
    return self.sheet[name]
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
    local crossed, reason = connection:cross(self, from, run.random)
    run.level:refresh(connection)
    if crossed then
        return TileArbiter.attempt(self, to)
    end
    run:emit({ type = "refused", entity = self, to = to, reason = reason })
    if self == run.player then
        run:say(reason or "Something bars the way.", "quiet")
    end
    return false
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
---@param cause string such as "the Pink Slime"
function Creature:hurt(damage, cause)
    self.sheet:changeHealth(-damage)
    self.run:emit({ type = "hurt", entity = self, amount = damage, tile = self:tile() })
    if self:exists() and self.sheet.health == 0 then
        self:fall(cause)
    end
end

---@param amount integer
---@return integer healed
function Creature:heal(amount)
    local healed = self.sheet:changeHealth(amount)
    if healed > 0 then
        self.run:emit({ type = "healed", entity = self, amount = healed, tile = self:tile() })
    end
    return healed
end

return Creature
