local numbers = require("dungeon.rules.numbers")

---One blow: speed against speed decides a hit, and strength decides the damage.
---@class CombatRound
---@field attacker Creature
---@field defender Creature
---@field random Random
---@overload fun(attacker: Creature, defender: Creature, random: Random): CombatRound
local CombatRound = class()

function CombatRound:init(attacker, defender, random)
    self.attacker, self.defender, self.random = attacker, defender, random
end

---@return integer percent
function CombatRound:hitChance()
    local edge = self.attacker:stat("speed") - self.defender:stat("speed")
    local chance = numbers.evenHitChance + edge * numbers.hitChancePerSpeed
    return math.max(numbers.leastHitChance, math.min(numbers.mostHitChance, chance))
end

---From half of strength up to all of it, less up to the armour. A hit always does 1.
---@private
---@return integer
function CombatRound:rollDamage()
    local strength = math.max(1, self.attacker:stat("strength"))
    local force = self.random:between((strength + 1) // 2, strength)
    local absorbed = self.random:between(0, math.max(0, self.defender:stat("armour")))
    return math.max(1, force - absorbed)
end

---@private
---@param damage integer?
function CombatRound:tell(damage)
    local attacker, defender = self.attacker, self.defender
    local run = attacker.run
    if not (attacker:isLit() or defender:isLit()) then
        return
    end
    if not damage then
        return run:say(("%s misses %s."):format(attacker:theName(), defender:theName()), "quiet")
    end
    -- The turn picks the verb, so that wording never costs a roll of the dice.
    local verbs = attacker:definition().verbs
    local verb = #verbs > 0 and verbs[run.turn % #verbs + 1] or "hits"
    local text = ("%s %s %s for %d."):format(attacker:theName(), verb, defender:theName(), damage)
    run:say(text, defender == run.player and "bad" or nil)
end

---@return integer? damage nil for a miss
function CombatRound:play()
    local attacker, defender = self.attacker, self.defender
    local run, tile = attacker.run, defender:tile()
    local damage = self.random:between(1, 100) <= self:hitChance() and self:rollDamage() or nil
    self:tell(damage)
    run:sound(damage and (attacker:definition().attackSound or "hit") or "miss", tile)
    run:emit({
        type = "attacked",
        attacker = attacker,
        defender = defender,
        damage = damage,
        tile = tile,
    })
    if damage and defender:exists() then
        defender:hurt(damage, attacker:theName())
    end
    return damage
end

return CombatRound
