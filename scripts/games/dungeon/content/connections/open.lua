local dungeon = require("dungeon")

---@class OpenConnection: Connection
local OpenConnection = class(dungeon.Connection)

OpenConnection.name = "opening"

dungeon.register.connection("open", OpenConnection)
