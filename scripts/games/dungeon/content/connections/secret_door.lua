local dungeon = require("dungeon")

---@type Door
local Door = require("connections.door")

---A wall, until Dot walks into it or notices it in passing. Then it is a door.
---@class SecretDoor: Door
---@field isFound? boolean
local SecretDoor = class(Door)

SecretDoor.name = "secret door"

---@param mover Mover
function SecretDoor:allows(mover)
    if not self.isFound then
        return false, "A wall is in the way."
    end
    return Door.allows(self, mover)
end

---@param mover Creature
---@param from Tile
function SecretDoor:cross(mover, from)
    if not self.isFound and mover:is("player") then
        self:reveal(mover.run)
        return false, "That wall was never a wall."
    end
    return Door.cross(self, mover, from)
end

---@param run GameRunner
function SecretDoor:reveal(run)
    self.isFound = true
    run:say("{hero} finds a secret door!", "good")
    run:sound("discover")
end

function SecretDoor:isHidden()
    return not self.isFound
end

dungeon.register.connection("secret_door", SecretDoor)

dungeon.register.listener("notice_secret_doors", {
    event = "turnEnded",
    handle = function(_, run)
        for _, passage in ipairs(run.player:tile():passages()) do
            ---@cast passage SecretDoor
            local isSecret = passage.id == "secret_door" and not passage.isFound
            if isSecret and run.random:between(1, 100) <= dungeon.numbers.secretDoorChance then
                passage:reveal(run)
            end
        end
    end,
})
