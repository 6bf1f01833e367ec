local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

---Fights whoever comes near its post, and goes back to it afterward.
---@class Guardian: Strategy
local Guardian = class(dungeon.Strategy)

---@param monster Monster
---@param state table
function Guardian:decide(monster, state)
    state.post = state.post or monster:tile()
    return tactics.guard(monster, state.post)
end

dungeon.register.strategy("guardian", Guardian)
