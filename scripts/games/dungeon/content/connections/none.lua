local dungeon = require("dungeon")

---@class NoConnection: Connection
local NoConnection = class(dungeon.Connection)

NoConnection.name = "wall"
NoConnection.isSelfContained = true

function NoConnection.allows()
    return false, "A wall is in the way."
end

function NoConnection.isClear()
    return false
end

function NoConnection.isHidden()
    return true
end

dungeon.register.connection("none", NoConnection)
