local dungeon = require("dungeon")

---@type Door
local Door = require("connections.door")

---@class LockedDoor: Door
local LockedDoor = class(Door)

LockedDoor.name = "locked door"
LockedDoor.description = "It takes a key, and keeps it."
LockedDoor.glyph = "="
LockedDoor.needs = "key"
LockedDoor.spends = true
LockedDoor.isSelfContained = false

---@param mover Mover
function LockedDoor:allows(mover)
    if self.isOpen or mover:carries("key") then
        return true
    end
    return false, "The door is locked. It needs a key."
end

---@param mover Creature
---@param from Tile
function LockedDoor:cross(mover, from)
    local allowed, reason = self:allows(mover)
    if allowed and not self.isOpen then
        mover.inventory:spend("key")
        self:open()
        mover.run:say("The key turns, and stays in the lock.", "good")
        mover.run:sound("unlock", from)
    end
    return allowed, reason
end

---The key stays in the lock, so from now on it is an ordinary door.
function LockedDoor:shut()
    self.from.level:connect(self.from, self.to, "door")
end

function LockedDoor:sprite()
    return self:facing(self.isOpen and "door_open" or "locked_door")
end

dungeon.register.connection("locked_door", LockedDoor)
