local dungeon = require("dungeon")

---Decides afresh at each attempt. Routes count on it, since trying again gets through.
---@class MaybeConnection: Connection
local MaybeConnection = class(dungeon.Connection)

MaybeConnection.name = "fickle curtain"
MaybeConnection.description = "Sometimes it is there and sometimes it is not. Keep trying."
MaybeConnection.glyph = "?"

---@param random Random
function MaybeConnection:cross(_, _, random)
    if random:between(1, 100) <= dungeon.numbers.maybeChance then
        return true
    end
    return false, "The curtain is solid just now. It may change its mind."
end

function MaybeConnection:sprite()
    return self:facing("maybe_door")
end

dungeon.register.connection("maybe", MaybeConnection)
