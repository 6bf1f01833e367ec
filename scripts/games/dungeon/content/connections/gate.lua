local dungeon = require("dungeon")

---Passes only someone who wears what it `needs`. Set that on a gate to ask for another item.
---@class Gate: Connection
local Gate = class(dungeon.Connection)

Gate.name = "gate"
Gate.description = "It has a dress code."
Gate.glyph = '"'
Gate.needs = "feathered_cap"

---@param mover Mover
function Gate:allows(mover)
    local item = self.needs --[[@as string]]
    if mover:wears(item) then
        return true
    end
    return false,
        ("The gate opens only for someone wearing the %s."):format(dungeon.definition(item).name)
end

function Gate:sprite()
    return self:facing("gate")
end

dungeon.register.connection("gate", Gate)
