local dungeon = require("dungeon")

---Shut until someone with hands comes through. Then it stays open until it is shut.
---@class Door: Connection
---@field isOpen? boolean
local Door = class(dungeon.Connection)

Door.name = "door"
Door.description = "Walk into it to open it. Most beasts cannot."
Door.glyph = "+"
Door.isSelfContained = true

---@param mover Mover
function Door:allows(mover)
    if self.isOpen or mover:opensDoors() then
        return true
    end
    return false, "The door is shut, and it takes hands to open it."
end

---@param mover Creature
---@param from Tile
function Door:cross(mover, from)
    local allowed, reason = self:allows(mover)
    if allowed and not self.isOpen then
        self:open()
        mover.run:sound("door", from)
    end
    return allowed, reason
end

function Door:open()
    self.isOpen, self.glyph = true, "'"
    self.name, self.description = "open door", "Shut, it would stop beasts, sight and gas."
end

function Door:shut()
    self.isOpen, self.glyph, self.name, self.description = nil, nil, nil, nil
end

function Door:isClear()
    return self.isOpen == true
end

function Door:sprite()
    return self:facing(self.isOpen and "door_open" or "door")
end

dungeon.register.connection("door", Door)
return Door
