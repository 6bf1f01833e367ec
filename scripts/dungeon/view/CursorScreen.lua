local Inventory = require("dungeon.rules.Inventory")
local controls = require("dungeon.view.controls")
local describe = require("dungeon.view.describe")
local lists = require("lib.lists")
local numbers = require("dungeon.rules.numbers")
local sprites = require("dungeon.view.sprites")
local tips = require("dungeon.view.tips")
local ui = require("interface.ui")

---A cursor over the map, for looking at things or for aiming a throw.
---@class CursorScreen: Screen
---@field tile Tile
---@field private app App
---@field private play PlayScreen
---@field private player Player
---@field private thrown? Stack
---@field private stops Tile[] what it goes round, monsters first and then the nearest
---@field private pointer vec2 where the pointer was last seen
---@overload fun(app: App, play: PlayScreen, thrown?: Stack): CursorScreen
local CursorScreen = class()

CursorScreen.hidesControls = true

local STEPS = { north = true, south = true, east = true, west = true }

local LOOKING =
    { { "look", "look", "Next" }, { "confirm", "explore", "Go there" }, { "back", "menu", "Done" } }
local AIMING =
    { { "look", "look", "Next" }, { "confirm", "throw", "Throw" }, { "back", "menu", "Cancel" } }

---@param player Player
---@return Tile[]
local function thingsInSight(player)
    local level, tiles = player.run.level, {}
    for _, entity in ipairs(level:entities()) do
        tiles[#tiles + 1] = entity ~= player and entity:isLit() and entity:tile() or nil
    end
    for _, passage in ipairs(level:passages()) do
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

function CursorScreen:init(app, play, thrown)
    self.app, self.play, self.player, self.thrown = app, play, play.session.run.player, thrown
    self.stops, self.pointer = stopsFor(self.player, thrown ~= nil), app.buttons.pointer
    self.highlighted = thrown and self:tilesInRange()
    self:moveTo(self.stops[1] or self.player:tile())
end

---@private
---@param tile Tile
function CursorScreen:moveTo(tile)
    self.tile, self.watched = tile, tile
end

---@private
---@param tile Tile
---@return string? objection to throwing there
function CursorScreen:objectionTo(tile)
    local here = self.player:tile()
    if tile == here then
        return "Choose a cell."
    elseif not (tile:isLit() and tile:isFloor()) then
        return "That is not floor that Dot can see."
    end
    return tile:rangeTo(here) > numbers.throwRange and "That is too far." or nil
end

---@private
function CursorScreen:confirm()
    local tile = self.tile
    if not self.thrown then
        self.app:close()
        self.play:press(("go %d %d"):format(tile.x, tile.y))
    elseif not self:objectionTo(tile) then
        self.app:close()
        self.play:press(("throw %s %d %d"):format(self.thrown.kind, tile.x, tile.y))
    end
end

---@private
---@return Tile[]
function CursorScreen:tilesInRange()
    local tiles, here = {}, self.player:tile()
    local range = math.min(numbers.throwRange, self.player:lightRadius())
    for dy = -range, range do
        for dx = -range, range do
            local tile = here:offset(dx, dy)
            tiles[#tiles + 1] = not self:objectionTo(tile) and tile or nil
        end
    end
    return tiles
end

---@private
---@return string
function CursorScreen:caption()
    if self.thrown then
        local name = Inventory.definitionOf(self.thrown).name
        return ("Aiming the %s. %s"):format(name, self:objectionTo(self.tile) or "In range.")
    end
    return "Looking. " .. describe.ground(self.tile)
end

function CursorScreen:draw()
    local app, map = self.app, self.play.map
    local left = controls.drawRow(app.buttons, self, self.thrown and AIMING or LOOKING)
    local pointer = app.buttons.pointer
    if app.isPointing and pointer ~= self.pointer and not app.buttons:hit() then
        self.tile, self.pointer = map:tileAt(pointer), pointer
    end
    local x, y = map:toScreen(self.tile.x, self.tile.y)
    sprites.draw("target", x, y, map.cell * 1.15)

    local lettering = { size = 17, within = ui.width - left - 42 }
    local width = ui.measure(self:caption(), lettering)
    ui.panel(ui.area(left, 14, width + 28, controls.HEIGHT - 14), ui.colors.solid)
    ui.label(self:caption(), left + 14, controls.HEIGHT / 2 + 7, lettering)

    -- In the corner away from the cursor, so that it hides nothing that is near.
    local corner = vec2(x > ui.width / 2 + map.cell / 2 and 0 or ui.width, 0)
    tips.draw(tips.ofTile(self.tile), corner, 14, controls.HEIGHT + 8)
end

---@param point vec2
function CursorScreen:touch(point)
    self.tile = self.play.map:tileAt(point)
    if self.thrown then
        self:confirm()
    end
end

---@param meaning string
function CursorScreen:press(meaning)
    local stack = self.play:stackFor(meaning)
    if STEPS[meaning] then
        local tile = self.tile:neighbor(meaning)
        local width, height = tile.level.world:size()
        if tile.x >= 0 and tile.y >= 0 and tile.x < width and tile.y < height then
            self:moveTo(tile)
        end
    elseif meaning == "look" or meaning == "attack" or meaning == "wait" then
        local index = lists.indexOf(self.stops, self.tile) or 0
        self:moveTo(self.stops[index + 1] or self.stops[1] or self.tile)
    elseif meaning == "confirm" or (stack and stack == self.thrown) then
        self:confirm()
    elseif meaning == "back" then
        self.app:close()
    end
end

return CursorScreen
