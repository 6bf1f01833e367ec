local ElementLayer = require("games.dungeon.view.ElementLayer")
local Light = require("games.dungeon.view.Light")
local describe = require("games.dungeon.view.describe")
local edges = require("games.dungeon.view.edges")
local figures = require("games.dungeon.view.figures")
local graphics = require("engine.graphics")
local lamps = require("games.dungeon.view.lamps")
local lists = require("engine.base.lists")
local marks = require("games.dungeon.view.marks")
local settings = require("engine.ui.settings")
local signposts = require("games.dungeon.view.signposts")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")
local window = require("engine.window")

---The large map, which follows Dot.
---@class MapView
---@field private animator Animator
---@field level Dungeon
---@field light Light
---@field watched? Tile one to keep in view
---@field highlighted? Tile[]
---@field cell number a cell's size, in units
---@field private pan vec2 how far a finger has dragged it, in cells
---@field private origin vec2 the lower left corner of cell (0, 0)
---@overload fun(animator: Animator): MapView
local MapView = class()

-- In points, in the smallest window that is not shrunk.
local USUAL_CELL = 52
local HIGHLIGHT = color(150, 214, 255, 40)
-- A cloud is thin over a creature, which must still show.
local CLOUD_BELOW, CLOUD_ABOVE = 190, 70
-- How near the sides, and the top and bottom, a watched cell may come.
local WATCHED_MARGIN, NARROW_MARGIN, SHORT_MARGIN = vec2(260, 150), vec2(44, 190), vec2(260, 90)
local FARTHEST_PAN = 12

function MapView:init(animator)
    self.animator = animator
    self:recentre()
end

function MapView:recentre()
    self.pan = vec2(0, 0)
end

---@param shift vec2 in units
function MapView:panBy(shift)
    local pan = self.pan + shift / self.cell
    self.pan = pan:len() > FARTHEST_PAN and pan:normalize() * FARTHEST_PAN or pan
end

---@param x number
---@param y number in cells
---@return number x
---@return number y the middle of that cell, in units
function MapView:toScreen(x, y)
    return self.origin.x + (x + 0.5) * self.cell, self.origin.y + (y + 0.5) * self.cell
end

---@param point vec2 in units
---@return Tile tile
function MapView:tileAt(point)
    local place = (point - self.origin) / self.cell
    return self.level:tile(math.floor(place.x), math.floor(place.y))
end

---Everything falls on whole pixels, so that nothing shimmers as the map moves.
---@private
---@param focus Pose
function MapView:aim(focus)
    local pixels = ui.scale * select(3, window.size())
    local least = ui.isPhone and ui.FINGER or ui.isCompact and USUAL_CELL or 0
    local usual = math.max(USUAL_CELL * ui.modestScale(), least)
    local points = usual * settings.values.zoom / 100
    self.cell = 2 * math.max(1, math.floor(points / ui.scale * pixels / 2 + 0.5)) / pixels
    local middle, watched = vec2(focus.x, focus.y), self.watched
    if watched then
        local margin = ui.isNarrow and NARROW_MARGIN
            or ui.isShort and SHORT_MARGIN
            or WATCHED_MARGIN
        local reach = (vec2(ui.width, ui.height) / 2 - margin) / self.cell
        middle.x = math.max(watched.x - reach.x, math.min(watched.x + reach.x, middle.x))
        middle.y = math.max(watched.y - reach.y, math.min(watched.y + reach.y, middle.y))
    end
    local origin = vec2(ui.width, ui.height) / 2 - (middle - self.pan + vec2(0.5, 0.5)) * self.cell
    self.origin = vec2(math.floor(origin.x * pixels), math.floor(origin.y * pixels)) / pixels
end

---@return MapPlacement placement a new one
function MapView:placement()
    return { x = self.origin.x, y = self.origin.y, cellSize = self.cell }
end

---@private
---@return Tile[] tiles the floor on the screen that is seen or has a seen edge, north to south
function MapView:floorOnScreen()
    local level, world, tiles = self.level, self.level.world, {}
    local low, high = self:tileAt(vec2(0, 0)), self:tileAt(vec2(ui.width, ui.height))
    for y = high.y + 1, low.y - 1, -1 do
        for x = low.x - 1, high.x + 1 do
            local isKnown = world:room(x, y) ~= 0
                and (world:hasSeen(x, y) or world:hasSeen(x + 1, y) or world:hasSeen(x, y + 1))
            tiles[#tiles + 1] = isKnown and level:tile(x, y) or nil
        end
    end
    return tiles
end

---@private
function MapView:drawHighlights()
    fill(HIGHLIGHT)
    for _, tile in ipairs(self.highlighted or {}) do
        local x, y = self:toScreen(tile.x - 0.5, tile.y - 0.5)
        rect(x + 2, y + 2, self.cell - 4, self.cell - 4, 5)
    end
end

---@private
---@param entities Entity[]
---@param layer integer
function MapView:drawLayer(entities, layer)
    for _, entity in ipairs(entities) do
        if describe.layer(entity) == layer and entity.sheet then
            figures.draw(self, entity, self.animator:poseOf(entity))
        elseif describe.layer(entity) == layer then
            local place = self.animator:placeOf(entity)
            local x, y = self:toScreen(place.x, place.y)
            self.light:tintThing(entity:tile())
            sprites.draw(sprites.ofEntity(entity), x, y, self.cell)
        end
    end
end

---@private
function MapView:drawEffects()
    for _, effect in ipairs(self.animator.effects) do
        local moved = settings.isStill() and 0 or effect.progress
        local x, y = self:toScreen(effect.x + effect.drift * moved, effect.y + effect.rise * moved)
        local alpha = effect.angle and 1 or 1 - effect.progress * effect.progress
        if effect.words then
            local lettering = {
                size = 19,
                font = "bold",
                color = effect.color,
                alpha = alpha,
                align = CENTER,
                shadow = true,
            }
            ui.label(effect.words, x, y + self.cell * 0.35 + effect.row * lettering.size, lettering)
        elseif effect.sprite then
            tint(255, 255 * alpha)
            pushMatrix()
            translate(x, y)
            rotate(effect.angle or 0)
            sprites.draw(effect.sprite, 0, 0, self.cell * (effect.angle and 0.75 or 1))
            popMatrix()
        else
            ui.fill(effect.color, alpha)
            ellipse(x, y, self.cell * 0.11)
        end
    end
end

---@param tile Tile
function MapView:outline(tile)
    local x, y = self:toScreen(tile.x - 0.5, tile.y - 0.5)
    noFill()
    stroke(255, 207, 74, 170)
    strokeWidth(2)
    rect(x, y, self.cell, self.cell, 6)
    noStroke()
end

---@private
---@param entities Entity[]
---@param elements ElementLayer
function MapView:drawLight(entities, elements)
    local player, sources = self.level.run.player, {}
    for _, entity in ipairs(entities) do
        if entity:glow() > 0 and entity:isLit() then
            local place = self.animator:placeOf(entity)
            table.insert(sources, Light.source(entity:definition().color, place, entity:glow()))
        end
    end
    elements:addSources(sources)
    local pose = self.animator:poseOf(player)
    local lamp =
        { x = pose.x, y = pose.y, radius = player:sightRadius(), color = lamps.colorOf(player) }
    self.light = Light(self, lamp, sources)
end

---@param entity Entity
---@return boolean
local function isFighting(entity)
    return describe.awareness(entity) == "aware"
end

---@param level Dungeon
function MapView:draw(level)
    self.level = level
    self:aim(self.animator:poseOf(level.run.player))
    local tiles, tileset, entities = self:floorOnScreen(), sprites.tilesetOf(level), {}
    for _, tile in ipairs(tiles) do
        local shown = describe.shownOn(tile)
        for index = #shown, 1, -1 do
            table.insert(entities, shown[index])
        end
    end
    local elements = ElementLayer(self, tiles)
    background(0)
    graphics.drawGround(level.world, tileset, self:placement())
    elements:drawGround()
    self:drawLight(entities, elements)
    self:drawHighlights()
    self:drawLayer(entities, 1)
    self:drawLayer(entities, 2)
    elements:drawGlowing()
    elements:drawClouds(CLOUD_BELOW, 1)
    edges.drawWalls(self, tiles, tileset)
    edges.drawDoors(self, tiles)
    self:drawLayer(entities, 3)
    if not lists.find(entities, isFighting) then
        signposts.draw(entities, self.cell, function(tile)
            return vec2(self:toScreen(tile.x, tile.y))
        end)
    end
    self:drawLayer(entities, 4)
    self:drawLayer(entities, 5)
    elements:drawClouds(CLOUD_ABOVE, 3)
    marks.draw(self, self.animator, level.run, entities)
    self:drawEffects()
    noTint()

    if self.animator.curtain > 0 then
        ui.fill(ui.colors.night, self.animator.curtain)
        rect(0, 0, ui.width, ui.height)
    end
end

return MapView
