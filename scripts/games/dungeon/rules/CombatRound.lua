local campaign = require("games.dungeon.rules.campaign")
local numbers = require("games.dungeon.rules.numbers")

---One blow: speed against speed decides a hit, and strength decides the damage. One on the
---unaware or the helpless always lands. A fighter may be a stand-in, which names its `original`.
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
    if self.defender:isUnaware() or self.defender:isHelpless() then
        return 100
    end
    local attacker, defender = self.attacker, self.defender
    local edge = attacker:stat("speed") - defender:stat("speed")
    local chance = numbers.evenHitChance + edge * numbers.hitChancePerSpeed
    chance = math.max(numbers.leastHitChance, math.min(numbers.mostHitChance, chance))
    chance = attacker:adjustAmount("aim", chance, defender.original or defender)
    return defender:adjustAmount("exposure", chance, attacker.original or attacker)
end

---From half of strength up to all of it, less up to the armour. A hit always does 1.
---@private
---@return integer
function CombatRound:rollDamage()
    local attacker, defender = self.attacker, self.defender
    local strength = attacker:stat("strength")
    local force = self.random:between((strength + 1) // 2, strength)
    local absorbed = self.random:between(0, defender:stat("armour"))
    local factor = defender:isUnaware() and numbers.sneakFactor or 1
    local damage = factor * math.max(1, force - absorbed)
    damage = attacker:adjustAmount("blow", damage, defender.original or defender)
    return defender:resist(damage, "blow", attacker.original or attacker)
end

---@private
---@param damage integer?
function CombatRound:tell(damage)
    local attacker, defender = self.attacker, self.defender
    local run, values = attacker.run, { attacker = attacker, defender = defender, damage = damage }
    if not (attacker:isLit() or defender:isLit()) then
        return
    end
    if not damage then
        return run.messages:say("{attacker} misses {defender}.", "quiet", values)
    end
    -- The turn picks the verb, so that wording never costs a roll of the dice.
    local verbs = attacker:definition().verbs
    values.verb = #verbs > 0 and verbs[run.turn % #verbs + 1] or "hits"
    local tone = defender == run.player and "bad" or nil
    local ending = defender:isUnaware() and ", unawares!" or "."
    run.messages:say("{attacker} {verb} {defender} for {damage}" .. ending, tone, values)
end

---@return integer? damage nil for a miss
function CombatRound:play()
    local attacker, defender = self.attacker, self.defender
    local run, tile = attacker.run, defender:tile()
    local damage = self.random:between(1, 100) <= self:hitChance() and self:rollDamage() or nil
    self:tell(damage)
    local hitSound = attacker:definition().attackSound or campaign.get().hitSound
    run.messages:sound(damage and hitSound or campaign.get().missSound, tile)
    run:emit({
        type = "attacked",
        attacker = attacker,
        defender = defender,
        damage = damage,
        tile = tile,
        isSneak = defender:isUnaware() or nil,
    })
    if damage and defender:exists() then
        defender:suffer(
            damage,
            attacker:theName(),
            { type = "blow", source = attacker, isTold = true }
        )
    end
    return damage
end

return CombatRound
