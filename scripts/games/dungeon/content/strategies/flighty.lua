local dungeon = require("dungeon")

---@type NastyMonsterStrategy
local Nasty = require("strategies.nasty")

---Means harm, but is easily distracted.
---@class Flighty: NastyMonsterStrategy
local Flighty = class(Nasty)

---@param monster Monster
---@param state table
---@param random Random
function Flighty:decide(monster, state, random)
    return random:chance(0.4) and dungeon.Moves.random or Nasty.decide(self, monster, state, random)
end

dungeon.register.strategy("flighty", Flighty)
