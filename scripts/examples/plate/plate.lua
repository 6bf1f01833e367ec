local dungeon = require("dungeon")

local register = dungeon.register

local LEAST_DISTANCE = 10

---@class Portcullis: Connection
---@field isRaised? boolean
local Portcullis = class(dungeon.Connection)

Portcullis.name = "portcullis"
Portcullis.description = "A pressure plate somewhere raises it."
Portcullis.glyph = "H"

function Portcullis:allows()
    return self.isRaised == true, "The portcullis is down. A pressure plate somewhere raises it."
end

function Portcullis:sprite()
    return self:facing(self.isRaised and "door_open" or "gate")
end

register.connection("portcullis", Portcullis)

register.terrain("plate", {
    name = "pressure plate",
    description = "Anyone's weight will do.",
    glyph = "_",
    attracts = function(plate)
        return plate.door ~= nil and not plate.door.isRaised
    end,
    enter = function(plate)
        if plate.door and not plate.door.isRaised then
            plate.door.isRaised = true
            plate.run:say("Somewhere, a portcullis rattles up.", "good")
            plate.run:sound("door")
        end
    end,
})

-- After the shipped barriers, and before the keys, which go wherever Dot can then walk.
register.furnisher("portcullis", {
    order = 25,
    furnish = function(level, random)
        local passage = random:pick(dungeon.lists.filter(level:passages(), function(candidate)
            return candidate.id == "open"
        end))
        if not passage then
            return
        end
        local door = level:connect(passage.from, passage.to, "portcullis")
        local tile = dungeon.placement.pick(level:reach(level.start):tiles(), random, function(tile)
            return tile:isEmpty()
                and tile ~= level.start
                and tile:rangeTo(door.from) >= LEAST_DISTANCE
        end)
        if tile then
            level:spawn("plate", tile, { door = door })
        else
            level:connect(passage.from, passage.to, "open")
        end
    end,
})
