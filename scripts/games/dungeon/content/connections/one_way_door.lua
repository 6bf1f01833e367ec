local dungeon = require("dungeon")

---@class OneWayDoor: Connection
local OneWayDoor = class(dungeon.Connection)

local ARROWS = { north = "^", east = "}", south = "v", west = "{" }

OneWayDoor.name = "one-way door"
OneWayDoor.description = "It opens the way the arrow points, and will not discuss it."
OneWayDoor.oneWay = true
OneWayDoor.isSelfContained = true

---@param from Tile
---@param to Tile
function OneWayDoor:init(from, to)
    dungeon.Connection.init(self, from, to)
    self.glyph = ARROWS[from:directionTo(to)]
end

---@param _ Mover
---@param from Tile
function OneWayDoor:allows(_, from)
    if from == self.from then
        return true
    end
    return false, "This door opens only from the other side."
end

function OneWayDoor:isClear()
    return false
end

function OneWayDoor:sprite()
    return "one_way_" .. self.from:directionTo(self.to)
end

dungeon.register.connection("one_way_door", OneWayDoor)
