local aims = require("games.dungeon.view.aims")
local controls = require("games.dungeon.view.controls")
local lists = require("engine.base.lists")
local previews = require("games.dungeon.view.previews")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

---Asks which way, for a command such as the shove, and shows what each way would do.
---@class DirectionScreen: Screen
---@field private app App
---@field private play PlayScreen
---@field private id string the command, without the direction
---@field private name string
---@field private options table<DirectionName, Preview>
---@field private only? DirectionName if there is just one
---@overload fun(app: App, play: PlayScreen, id: string, name?: string): DirectionScreen
local DirectionScreen = class()

DirectionScreen.hidesControls = true

function DirectionScreen:init(app, play, id, name)
    self.app, self.play, self.id = app, play, id
    self.name = texts.capitalised(name or (id:match("[^:]*$"):gsub("_", " ")))
    self.options = aims.allRound(play.session.run, id)
    local first = next(self.options)
    self.only = first and not next(self.options, first) and first or nil
end

---@return string? line the one to give without asking, if there is no choice and nothing to show
function DirectionScreen:foregone()
    local preview = self.only and self.options[self.only]
    return preview and not (preview.mover or preview.hits[1]) and self.id .. " " .. self.only or nil
end

---@private
---@param point vec2
---@return DirectionName? direction in which that cell lies, if it is straight from her
function DirectionScreen:directionAt(point)
    local here, tile = self.play.session.run.player:tile(), self.play.map:tileAt(point)
    if (tile.x == here.x) == (tile.y == here.y) then
        return nil
    end
    local across, along =
        tile.x > here.x and "east" or "west", tile.y > here.y and "north" or "south"
    return tile.y == here.y and across or along
end

---@private
---@param chosen DirectionName?
---@return string
function DirectionScreen:caption(chosen)
    if not next(self.options) then
        return ("There is nothing here to %s."):format(self.name:lower())
    end
    local outcome = chosen and aims.describe(self.options[chosen]) or ""
    local how = ui.isTouch and "Tap a neighbour."
        or self.app.isPointing and "Click a neighbour."
        or "Press a direction."
    return ("%s which way? %s"):format(self.name, outcome ~= "" and outcome or how)
end

function DirectionScreen:draw()
    local app, map, here = self.app, self.play.map, self.play.session.run.player:tile()
    local pointed = app.isPointing and self:directionAt(app.buttons.pointer)
    local chosen = pointed and self.options[pointed] and pointed or self.only
    for _, direction in ipairs(aims.DIRECTIONS) do
        local preview = (chosen or direction) == direction and self.options[direction]
        if preview then
            previews.draw(map, preview)
        end
        if preview and not preview.mover then
            previews.drawArrow(map, here, here:neighbor(direction))
        end
    end
    local actions = { self.only and { "confirm", "icon_shove", self.name } }
    table.insert(actions, { "back", "icon_close", "Cancel" })
    controls.drawCaptioned(app.buttons, self, actions, self:caption(chosen))
end

---@param point vec2
function DirectionScreen:touch(point)
    self:press(self:directionAt(point) or "back")
end

---@param meaning string
function DirectionScreen:press(meaning)
    local isAgain = meaning == "confirm" or meaning == self.id:match("%S+")
    local direction = lists.indexOf(aims.DIRECTIONS, meaning) and meaning or isAgain and self.only
    if direction or meaning == "back" or meaning == self.id:match("%S+") then
        self.app:close()
    end
    if direction then
        self.play:order(self.id .. " " .. direction)
    end
end

return DirectionScreen
