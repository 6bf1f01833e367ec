local figures = require("games.dungeon.rules.figures")
local plain = require("engine.state.plain")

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

CharacterSheet.armour = 0

local IS_NUMBER = { health = true, maxHealth = true, strength = true, speed = true, armour = true }
local LEAST = { maxHealth = 1 }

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

---@param name string
---@param value number
function CharacterSheet:set(name, value)
    figures.set(self, name, value, LEAST[name])
end

---@param name any
---@return integer number 0 for one that a sheet does not have
function CharacterSheet:number(name)
    return IS_NUMBER[name] and self[name] or 0
end

---@param change integer
---@return integer changed by how much, once kept within 0 and the maximum
function CharacterSheet:changeHealth(change)
    local before = self.health
    self.health = math.max(0, math.min(self.maxHealth, before + change))
    return self.health - before
end

return CharacterSheet
