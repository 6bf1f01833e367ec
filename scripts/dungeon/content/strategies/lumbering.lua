local dungeon = require("dungeon")

---@type NastyMonsterStrategy
local Nasty = require("strategies.nasty")

---Acts only every other turn, so Dot can strike and step away.
---@class Lumbering: NastyMonsterStrategy
local Lumbering = class(Nasty)

---@param monster Monster
---@param state table
---@param random Random
function Lumbering:decide(monster, state, random)
    state.isWinded = not state.isWinded
    return state.isWinded and dungeon.Moves.stay or Nasty.decide(self, monster, state, random)
end

dungeon.register.strategy("lumbering", Lumbering)
