local Dialog = require("engine.ui.Dialog")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
local describe = require("games.dungeon.view.describe")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local signposts = require("games.dungeon.view.signposts")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local tinyMap = require("games.dungeon.view.tinyMap")
local ui = require("engine.ui.ui")

---The full map. Dot walks to a cell that is clicked, or to a landmark that is chosen by key.
---@class MapScreen: Screen
---@field private app App
---@field private play PlayScreen
---@field private level Dungeon
---@field private cells Area what she has seen
---@field private landmarks Entity[] the nearest first
---@field private passages Connection[]
---@field private chosen integer 0 for none
---@field private plan Plan
---@field private dialog Dialog
---@overload fun(app: App, play: PlayScreen): MapScreen
local MapScreen = class()

local SMALLEST_ICON, FARTHEST, BUTTON_WIDTH = 22, 150, 160
local EVERY_ELEMENT = 0xFFFFFFFF
local TURNS = { east = 1, south = 1, west = -1, north = -1 }

---@param level Dungeon
---@return Area
local function seenPart(level)
    local here, width, height = level.run.player:tile(), level.world:size()
    local left, right, bottom, top = here.x, here.x, here.y, here.y
    for y = math.max(0, here.y - FARTHEST), math.min(height - 1, here.y + FARTHEST) do
        for x = math.max(0, here.x - FARTHEST), math.min(width - 1, here.x + FARTHEST) do
            if level.world:hasSeen(x, y) then
                left, right = math.min(left, x), math.max(right, x)
                bottom, top = math.min(bottom, y), math.max(top, y)
            end
        end
    end
    return ui.area(left - 1, bottom - 1, right - left + 3, top - bottom + 3)
end

---@param entity Entity
---@return boolean
local function isLandmark(entity)
    return entity.category == "item"
        or entity:definition().obstacle == "exit"
        or entity:definition().attracts ~= false
        or entity.price ~= nil
        or entity:is("character")
        or entity:is("pit")
end

function MapScreen:init(app, play)
    local level, player = play.session.run.level, play.session.run.player
    self.app, self.play, self.level, self.cells, self.chosen = app, play, level, seenPart(level), 0
    self.landmarks = lists.filter(player:knownThings(), isLandmark)
    table.sort(self.landmarks, function(a, b)
        local first, second = a:tile(), b:tile()
        local farther = first:rangeTo(player:tile()) - second:rangeTo(player:tile())
        if farther ~= 0 then
            return farther < 0
        end
        return first.x < second.x or first.x == second.x and first.y < second.y
    end)
    self.dialog = Dialog(app.buttons, math.huge)
    self.passages = describe.shownPassages(level)
end

---@private
---@param picture string?
---@param tile Tile
---@param size number
---@param toward? Tile it is drawn half way there
function MapScreen:mark(picture, tile, size, toward)
    local place, other = tinyMap.placeOf(self.plan, tile), toward or tile
    if place and picture then
        place = place + vec2(other.x - tile.x, other.y - tile.y) * self.plan.cell / 2
        sprites.draw(picture, place.x, place.y, size)
    end
end

---@private
function MapScreen:drawElements()
    local level = self.level
    for _, tile in ipairs(level:tilesOf(level.world:recalledCells(EVERY_ELEMENT))) do
        local element = describe.elementsOn(tile)[1]
        self:mark(element and sprites.ofKind(element), tile, self.plan.cell)
    end
end

---@private
function MapScreen:drawMarks()
    self:drawElements()
    local player, size = self.level.run.player, math.max(SMALLEST_ICON, self.plan.cell)
    for _, passage in ipairs(self.passages) do
        local from, to = passage.from, passage.to
        if not from:isSeen() then
            from, to = to, from
        end
        self:mark(sprites.ofPassage(passage), from, self.plan.cell * 1.3, to)
    end
    for _, group in ipairs({ self.landmarks, player:monstersInSight() }) do
        for _, entity in ipairs(group) do
            self:mark(sprites.ofEntity(entity), entity:tile(), size)
        end
    end
    signposts.draw(self.landmarks, size, function(tile)
        return tinyMap.placeOf(self.plan, tile)
    end)
    self:mark(sprites.ofEntity(player), player:tile(), size * 1.4)
    if self.landmarks[self.chosen] then
        self:mark("target", self.landmarks[self.chosen]:tile(), size * 1.6)
    end
end

---@private
---@return string
function MapScreen:advice()
    local chosen = self.landmarks[self.chosen]
    if not chosen then
        return ui.isTouch and "Tap a place to walk there."
            or "Click a place to walk there, or choose one with the arrows."
    end
    local name = texts.capitalised((describe.entity(chosen)))
    return ("%s. %s walks there."):format(name, keys.labelFor("confirm"))
end

function MapScreen:draw()
    local level, width = self.level, self.dialog:innerWidth()
    local close, room = Menu.choice("Close", self.app, "close"), width - BUTTON_WIDTH
    local title = ("Depth %d: %s"):format(level.depth, describe.region(level))
    local content = { title = title, body = {}, height = math.huge }
    if ui.isPhone then
        local advice = blocks.words(self:advice(), { size = 14, align = CENTER }, width, 6)
        content.foot, content.leave = { advice }, close
    else
        local advice = { blocks.space(10), blocks.words(self:advice(), {}, room) }
        local button = blocks.buttons(self.app.buttons, { close }, BUTTON_WIDTH)
        content.foot = { blocks.beside(advice, { button }, room) }
    end
    self.plan = tinyMap.drawPlan(level, self.dialog:draw(content), self.cells, true)
    self:drawMarks()
end

---@private
---@param tile Tile
function MapScreen:walkTo(tile)
    if tile:isSeen() and tile:isFloor() then
        self.app:command(("go %d %d"):format(tile.x, tile.y))
    end
end

---A finger covers many cells, so it takes a landmark that it is on, or else the nearest floor.
---@private
---@param point vec2
---@param under Tile
---@return Tile
function MapScreen:meantByFinger(point, under)
    local function distanceTo(tile)
        local place = tile:isFloor() and tinyMap.placeOf(self.plan, tile)
        return place and place:dist(point) or math.huge
    end
    local landmark = lists.least(lists.map(self.landmarks, self.level.run.player.tile), distanceTo)
    if landmark and distanceTo(landmark) <= SMALLEST_ICON * 0.7 then
        return landmark
    end
    local near, reach = {}, math.ceil(ui.FINGER / 2 / self.plan.cell)
    for dy = -reach, reach do
        for dx = -reach, reach do
            table.insert(near, under:offset(dx, dy))
        end
    end
    return lists.least(near, distanceTo) or under
end

---@param point vec2
function MapScreen:touch(point)
    if self.plan and ui.contains(self.plan.frame, point) then
        local place = (point - self.plan.origin) / self.plan.cell
        local tile = self.level:tile(math.floor(place.x), math.floor(place.y))
        self:walkTo(ui.isTouch and self:meantByFinger(point, tile) or tile)
    end
end

---@param meaning string
function MapScreen:press(meaning)
    local chosen = self.landmarks[self.chosen]
    if TURNS[meaning] then
        self.chosen = (self.chosen + TURNS[meaning]) % (#self.landmarks + 1)
    elseif meaning == "confirm" and chosen then
        self:walkTo(chosen:tile())
    elseif meaning == "back" or meaning == "map" or meaning == "confirm" then
        self.app:close()
    end
end

return MapScreen
