---@meta _

---The basic moves. Each picks at random among the tiles that qualify, and stays put if none does.
---@class Moves
---@field stay Move # Goes nowhere.
---@field random Move # Goes to any open neighbour that is no hazard.
---@field towardPlayer Move # Takes a shortest route, and attacks the hero if she is next.
---@field awayFromPlayer Move # Goes to a greater range.
---@field keepRange Move # Goes diagonally, never cutting a corner.
local Moves = {}

---A move by a shortest route. With no route it wanders.
---@param tile Tile # Where to go.
---@return Move
function Moves.towardTile(tile) end

---A move to a greater range.
---@param tile Tile # What to get away from.
---@return Move
function Moves.awayFromTile(tile) end

---A move of your own.
---@param name string # For the `decided` event.
---@param perform fun(monster: Monster) # Does it.
---@return Move
function Moves.custom(name, perform) end

---What a strategy returns.
---@class Move
---@field name string
---@field perform fun(monster: Monster)
