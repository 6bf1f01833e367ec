local dungeon = require("dungeon")

---@type NastyMonsterStrategy
local Nasty = require("strategies.nasty")

local USUAL_PACE = 100

---Acts only every other turn, unless its `pace` has made it slow already.
---@class Lumbering: NastyMonsterStrategy
local Lumbering = class(Nasty)

---@param monster Monster
---@param state table
---@param random Random
function Lumbering:decide(monster, state, random)
    state.isWinded = monster:definition().pace >= USUAL_PACE and not state.isWinded
    return state.isWinded and dungeon.Moves.stay or Nasty.decide(self, monster, state, random)
end

dungeon.register.strategy("lumbering", Lumbering)
