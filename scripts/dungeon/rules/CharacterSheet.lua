local expect = require("lib.expect")
local plain = require("lib.plain")

---A creature's own numbers, before anything that it wears.
---@class CharacterSheet
---@field health integer
---@field maxHealth integer
---@field strength integer
---@field speed integer
---@field armour integer
---@overload fun(health: integer, strength: integer, speed: integer, armour?: integer): self
local CharacterSheet = class()
plain.register("CharacterSheet", CharacterSheet)

local NUMBERS = { "health", "maxHealth", "strength", "speed", "armour" }

function CharacterSheet:init(health, strength, speed, armour)
    self.health, self.maxHealth = health, health
    self.strength, self.speed, self.armour = strength, speed, armour or 0
end

---@param definition table a monster's
---@param random Random
---@return CharacterSheet
function CharacterSheet.roll(definition, random)
    local health = random:between(table.unpack(definition.health))
    local strength = random:between(table.unpack(definition.strength))
    local speed = random:between(table.unpack(definition.speed))
    return CharacterSheet(health, strength, speed, definition.armour)
end

---Content may set the numbers directly. One that is not whole is an error.
---@param owner string
function CharacterSheet:check(owner)
    for _, name in ipairs(NUMBERS) do
        self[name] = math.type(self[name]) == "integer" and self[name]
            or expect.whole(self[name], ("%s's %s"):format(owner, name))
    end
end

---@param change integer
---@return integer changed by how much, once kept within 0 and the maximum
function CharacterSheet:changeHealth(change)
    local before = self.health
    self.health = math.max(0, math.min(self.maxHealth, before + change))
    return self.health - before
end

return CharacterSheet
