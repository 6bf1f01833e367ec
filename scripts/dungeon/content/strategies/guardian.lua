local dungeon = require("dungeon")

local Moves = dungeon.Moves

local WATCHED_RANGE = 6

---Fights whoever comes near its post, and goes back to it afterward.
---@class Guardian: Strategy
local Guardian = class(dungeon.Strategy)

---@param monster Monster
---@param state table
function Guardian:decide(monster, state)
    state.post = state.post or monster:tile()
    if monster.run.player:tile():rangeTo(state.post) <= WATCHED_RANGE then
        return Moves.towardPlayer
    end
    return Moves.towardTile(state.post)
end

dungeon.register.strategy("guardian", Guardian)
