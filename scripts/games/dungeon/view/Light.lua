local graphics = require("engine.graphics")

---One frame's light: it falls on what has been drawn, and tints what is drawn after.
---@class Light
---@field private shades integer[][]
---@overload fun(map: MapView, lamp: LightSource, sources: LightSource[]): Light
local Light = class()

---The tint of the dimmest floor that is in view.
Light.DIMMEST = color(116, 110, 120)

local REMEMBERED_FLOOR, REMEMBERED_THING = color(76, 86, 130), color(132, 140, 188)
-- How far toward white each is lifted, so that it stands out from the floor.
local THING_LIFT, CREATURE_LIFT = 0.4, 0.62
local PALING, STRENGTH = 0.15, 220

function Light:init(map, lamp, sources)
    local view = map:placement() --[[@as LightView]]
    view.lamp, view.inView, view.remembered = lamp, Light.DIMMEST, REMEMBERED_FLOOR
    self.shades = graphics.drawLight(map.level.world, view, sources)
end

---@private
---@param tile Tile
---@return integer r
---@return integer g
---@return integer b
function Light:on(tile)
    local row = self.shades[tile.y]
    local shade = row and row[tile.x] or 0
    return shade >> 16, shade >> 8 & 255, shade & 255
end

---@param channel number
---@param share number
---@return number
local function lifted(channel, share)
    return channel + (255 - channel) * share
end

---@param tile Tile
---@param alpha? number 0 to 255
function Light:tintThing(tile, alpha)
    if not tile:isLit() then
        return tint(REMEMBERED_THING.r, REMEMBERED_THING.g, REMEMBERED_THING.b, alpha or 255)
    end
    local r, g, b = self:on(tile)
    tint(lifted(r, THING_LIFT), lifted(g, THING_LIFT), lifted(b, THING_LIFT), alpha or 255)
end

---It is paler than what gives it, or all that it falls on would look aflame.
---@param rgb integer[]? as a definition has it
---@param place { x: number, y: number }
---@param radius integer
---@return LightSource
function Light.source(rgb, place, radius)
    local r, g, b = table.unpack(rgb or { 255, 255, 255 })
    local shade = color(lifted(r, PALING), lifted(g, PALING), lifted(b, PALING), STRENGTH)
    return { x = place.x, y = place.y, radius = radius, color = shade }
end

---A creature takes the light's hue but not its dimness, so that none is lost on a dark floor.
---@param r number
---@param g number
---@param b number
---@return color
function Light.forCreature(r, g, b)
    local brightest = math.max(r, g, b)
    local function channel(value)
        return lifted(brightest > 0 and 255 * value / brightest or 255, CREATURE_LIFT)
    end
    return color(channel(r), channel(g), channel(b))
end

---@param tile Tile
---@return color
function Light:creatureOn(tile)
    return Light.forCreature(self:on(tile))
end

return Light
