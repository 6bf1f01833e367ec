---@meta _

---How a monster chooses its move. Make one with `class(dungeon.Strategy)`, and give it `selectMove`
---or `decide`. Fields set on `self` are not kept.
---@class Strategy
---@field id string # Its full name.
local strategy = {}

---Called before each decision.
function strategy:init() end

---Chooses a move by range alone.
---@param range integer # The Manhattan distance to the hero.
---@return Move
function strategy:selectMove(range) end

---Chooses a move. By default it asks `selectMove`.
---@param monster Monster # The one that is to move.
---@param state table # The monster's own, kept from turn to turn.
---@param random Random # The monster's own.
---@return Move
function strategy:decide(monster, state, random) end
