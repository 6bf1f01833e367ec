local aims = require("games.dungeon.view.aims")
local controls = require("games.dungeon.view.controls")
local describe = require("games.dungeon.view.describe")
local frame = require("engine.ui.frame")
local lists = require("engine.base.lists")
local previews = require("games.dungeon.view.previews")
local sprites = require("games.dungeon.view.sprites")
local tips = require("games.dungeon.view.tips")
local ui = require("engine.ui.ui")

---What is being aimed at a cell.
---@class Aiming
---@field caption string
---@field line string the command, without the cell
---@field range? integer if it goes only so far, and to floor that she sees
---@field stack? Stack whose key confirms it
---@field isThrow? boolean

---A cursor over the map, for looking at things or for aiming.
---@class CursorScreen: Screen
---@field tile Tile
---@field private app App
---@field private play PlayScreen
---@field private player Player
---@field private aiming? Aiming
---@field private stops Tile[] what it goes round, monsters first and then the nearest
---@field private pointer vec2 where the pointer was last seen
---@overload fun(app: App, play: PlayScreen, aiming?: Aiming, tile?: Tile): CursorScreen
local CursorScreen = class()

CursorScreen.hidesControls = true

local FARTHEST = 30
local STEPS = { north = true, south = true, east = true, west = true }

local LOOKING = {
    { "look", "look", "Next" },
    { "confirm", "explore", "Go there" },
    { "back", "icon_close", "Done" },
}
local THROWING = {
    { "look", "look", "Next" },
    { "confirm", "throw", "Throw" },
    { "back", "icon_close", "Cancel" },
}
local AIMING = { THROWING[1], { "confirm", "target", "Do it" }, THROWING[3] }

---@param player Player
---@return Tile[]
local function thingsInSight(player)
    local level, tiles, named = player.run.level, {}, {}
    for _, tile in ipairs(describe.tilesInView(level)) do
        local foremost, element = describe.shownOn(tile)[1], describe.elementsOn(tile)[1]
        local isNew = element and not named[element] -- one stop is enough for a whole pool
        tiles[#tiles + 1] = (foremost and foremost ~= player or isNew) and tile or nil
        named[element or tile] = true
    end
    for _, passage in ipairs(describe.shownPassages(level)) do
        local tile = lists.find({ passage.from, passage.to }, passage.from.isLit)
        tiles[#tiles + 1] = tile and sprites.ofPassage(passage) and tile or nil
    end
    return tiles
end

---@param player Player
---@param isAiming boolean
---@return Tile[]
local function stopsFor(player, isAiming)
    local monsters = lists.map(player:monstersInSight(), player.tile)
    local stops = {}
    for _, group in ipairs({ monsters, isAiming and {} or thingsInSight(player) }) do
        table.sort(group, function(a, b)
            return a:rangeTo(player:tile()) < b:rangeTo(player:tile())
        end)
        for _, tile in ipairs(group) do
            stops[#stops + 1] = not lists.indexOf(stops, tile) and tile or nil
        end
    end
    return stops
end

function CursorScreen:init(app, play, aiming, tile)
    self.app, self.play, self.player, self.aiming = app, play, play.session.run.player, aiming
    self.stops, self.pointer = stopsFor(self.player, aiming ~= nil), app.buttons.pointer
    self.highlighted = aiming and aiming.range and self:tilesInRange(aiming.range) or nil
    if tile then
        self.tile = tile
    else
        self:moveTo(self.stops[1] or self.player:tile())
    end
end

---@private
---@param tile Tile
function CursorScreen:moveTo(tile)
    self.tile, self.watched = tile, tile
    self.play.map:recentre()
end

---@private
---@return string line for the cursor's cell
function CursorScreen:line()
    return ("%s %d %d"):format(self.aiming and self.aiming.line or "go", self.tile.x, self.tile.y)
end

---@private
---@return Preview?
function CursorScreen:preview()
    local isAimed = self.aiming and self.tile:isLit()
    return isAimed and aims.of(self.player.run, self:line()) or nil
end

---@private
function CursorScreen:confirm()
    if not self.aiming or self:preview() then
        self.app:close()
        self.play:order(self:line())
    end
end

---@private
---@param range integer
---@return Tile[]
function CursorScreen:tilesInRange(range)
    local tiles, here = {}, self.player:tile()
    range = math.min(range, FARTHEST)
    for dy = -range, range do
        for dx = -range, range do
            local tile = here:offset(dx, dy)
            tiles[#tiles + 1] = not aims.objectionTo(self.player, tile, range) and tile or nil
        end
    end
    return tiles
end

---@private
---@param preview Preview?
---@return string
function CursorScreen:caption(preview)
    local aiming = self.aiming
    if not aiming then
        return "Looking. " .. describe.ground(self.tile)
    end
    local objection = aiming.range and aims.objectionTo(self.player, self.tile, aiming.range)
        or "Not there."
    local outcome = preview and aims.describe(preview) or objection
    return ("%s. %s"):format(aiming.caption, outcome ~= "" and outcome or "In range.")
end

function CursorScreen:draw()
    local app, map = self.app, self.play.map
    local preview, aiming = self:preview(), self.aiming
    local shown = preview or not aiming and aims.ofBlow(self.player, self.tile)
    if shown then
        previews.draw(map, shown)
    end
    local actions = aiming and (aiming.isThrow and THROWING or AIMING) or LOOKING
    local bottom = controls.drawCaptioned(app.buttons, self, actions, self:caption(preview))
    local pointer = app.buttons.pointer
    if app:isHovering() and pointer ~= self.pointer and not app.buttons:hit() then
        self.tile, self.pointer = map:tileAt(pointer), pointer
        frame.redrawIn(0) -- the caption and the preview are of the old cell
    end
    local x, y = map:toScreen(self.tile.x, self.tile.y)
    sprites.draw("target", x, y, map.cell * 1.15)

    -- In the corner away from the cursor, so that it hides nothing that is near.
    local corner = vec2(x > ui.width / 2 + map.cell / 2 and 0 or ui.width, 0)
    corner.y = ui.isNarrow and y <= ui.height / 2 + map.cell * 1.5 and ui.height or 0
    if not (aiming and ui.isPhone) then -- there it would hide cells that can be aimed at
        tips.draw(tips.ofTile(self.tile), corner, 14, bottom + 8)
    end
end

---@param shift vec2
function CursorScreen:drag(shift)
    self.play.map:panBy(shift)
end

---@param point vec2
function CursorScreen:touch(point)
    local tile = self.play.map:tileAt(point)
    local wasShown = tile == self.tile -- a finger cannot point first, so it takes two touches
    self.tile, self.pointer = tile, point
    if self.aiming and wasShown then
        self:confirm()
    end
end

---@param meaning string
function CursorScreen:press(meaning)
    local stack = self.play:stackFor(meaning)
    local isAgain = meaning == "ability" or stack and self.aiming and stack == self.aiming.stack
    if STEPS[meaning] then
        local tile = self.tile:neighbor(meaning)
        local width, height = tile.level.world:size()
        if tile.x >= 0 and tile.y >= 0 and tile.x < width and tile.y < height then
            self:moveTo(tile)
        end
    elseif meaning == "look" or meaning == "attack" or meaning == "wait" then
        local index = lists.indexOf(self.stops, self.tile) or 0
        self:moveTo(self.stops[index + 1] or self.stops[1] or self.tile)
    elseif meaning == "confirm" or self.aiming and isAgain then
        self:confirm()
    elseif meaning == "back" then
        self.app:close()
    end
end

return CursorScreen
