---How a monster chooses its move. One strategy serves every monster that names it, so whatever
---a monster must remember goes in the `state` that `decide` is given.
---@class Strategy
---@field id string
local Strategy = class()

---The simple case.
---@param _range integer Manhattan distance to the hero
---@return Move
function Strategy:selectMove(_range)
    error("a strategy needs a selectMove or a decide method", 0)
end

---@param monster Monster
---@param _state table the monster's own, kept from turn to turn
---@param _random Random the monster's own
---@return Move
function Strategy:decide(monster, _state, _random)
    return self:selectMove(monster:rangeTo(monster.run.player))
end

return Strategy
