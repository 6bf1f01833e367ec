local dungeon = require("dungeon")
local workings = require("puzzles.workings")

-- A lens throws a beam across its room, by way of mirrors. Nobody is hurt by standing in it.
local lists = dungeon.lists

local RISING = { east = "north", north = "east", west = "south", south = "west" }
local FALLING = { east = "south", south = "east", west = "north", north = "west" }
local SPRITES = { east = "sunbeam_h", west = "sunbeam_h", north = "sunbeam_v", south = "sunbeam_v" }

dungeon.register.thing("sunbeam", {
    name = "sunbeam",
    description = "A long way from home. It sets light to any furniture that will burn.",
    sprite = "sunbeam_h",
    glyph = "-",
    flat = true,
    light = 1,
    color = { 255, 240, 170 },
})

---@param entity Entity
---@return boolean
local function castsShadow(entity)
    local definition = entity:definition()
    return entity.sheet ~= nil or definition.obstacle == "solid" and not definition.flat
end

---It cannot go round for ever, since the only way back onto its own track is through the lens.
---@param lens Entity
---@return { tile: Tile, sprite: string }[] track
---@return Entity? target
local function trace(lens)
    local room, direction, track = workings.roomOf(lens), lens.faces or "east", {}
    local tile = lens:tile():neighbor(direction)
    while tile:room() == room do
        local target = lists.find(tile:contents(), castsShadow)
        if not target then
            table.insert(track, { tile = tile, sprite = SPRITES[direction] })
        elseif target:is("swivel_mirror") then
            direction = (target.isTurned and FALLING or RISING)[direction]
        else
            return track, target
        end
        tile = tile:neighbor(direction)
    end
    return track
end

---Only what differs from the last turn's is made again.
---@param lens Entity
---@param track { tile: Tile, sprite: string }[]
local function show(lens, track)
    local beams = lens.beams
    for index = 1, math.max(#track, #beams) do
        local beam, step = beams[index], track[index]
        local isLaid = beam and beam:exists()
        if not (isLaid and step and beam:tile() == step.tile and beam.sprite == step.sprite) then
            if isLaid then
                beam:remove()
            end
            beams[index] = step
                and step.tile.level:spawn("sunbeam", step.tile, {
                    sprite = step.sprite,
                    glyph = step.sprite == SPRITES.north and "|" or nil,
                })
        end
    end
end

workings.register("sun_lens", {
    name = "sun lens",
    description = "It pipes in daylight from upstairs. Anybody in the beam casts a shadow.",
    glyph = "*",
    obstacle = "solid",
    light = 1,
    color = { 255, 240, 170 },
}, {
    prepare = function(lens)
        lens.beams = {}
        show(lens, (trace(lens)))
    end,
    tick = function(lens)
        local track, target = trace(lens)
        show(lens, track)
        if target and target:is("flammable") then
            target:tile():pour("fire", target:tile():amountOf("fire") == 0 and 2 or 0)
        elseif target and not target.sheet then
            target.sunnedOn = lens.run.turn
            workings.tell(target, "heat")
        end
    end,
})

---@param mirror Entity
local function showAngle(mirror)
    mirror.sprite = mirror.isTurned and "swivel_mirror_turned" or nil
    mirror.glyph = mirror.isTurned and "\\" or nil
end

workings.register("swivel_mirror", {
    name = "swivel mirror",
    description = "It bends a sunbeam. Walk into it to turn it the other way.",
    glyph = "/",
    obstacle = "solid",
}, { prepare = showAngle })

dungeon.register.interaction("turn_mirror", {
    resident = "swivel_mirror",
    mover = "player",
    allows = false,
    bump = function(mirror, player)
        mirror.isTurned = not mirror.isTurned or nil
        showAngle(mirror)
        player.run:say("{hero} turns the mirror.", "quiet")
        player.run:sound("clank")
    end,
})

workings.register("sundial", {
    name = "sundial",
    description = "A seal, open while a sunbeam is on it. It has been a long night.",
    glyph = "D",
    obstacle = "solid",
}, {
    openName = "sunlit sundial",
    isOpen = function(dial)
        return dial.sunnedOn == dial.run.turn
    end,
})
