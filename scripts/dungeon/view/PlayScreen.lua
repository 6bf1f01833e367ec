local Animator = require("dungeon.view.Animator")
local DevTools = require("dungeon.dev.DevTools")
local Floater = require("dungeon.view.Floater")
local HelpScreen = require("dungeon.view.HelpScreen")
local Hud = require("dungeon.view.Hud")
local MapView = require("dungeon.view.MapView")
local Pilot = require("dungeon.view.Pilot")
local SheetScreen = require("dungeon.view.SheetScreen")
local console = require("host.console")
local describe = require("dungeon.view.describe")
local dialogs = require("dungeon.view.dialogs")
local sounds = require("dungeon.view.sounds")

---The game itself: keys and touches become commands, and events become pictures and sounds.
---@class PlayScreen: Screen
---@field session Session
---@field floater Floater
---@field pilot Pilot
---@field dev? DevTools
---@field private app App
---@field private animator Animator
---@field private map MapView
---@field private hud Hud
---@overload fun(app: App, session: Session, old?: PlayScreen): PlayScreen
local PlayScreen = class()

local NEAR_EDGE = 0.28
local SECONDS_BEFORE_ENDING = 0.9

---@param app App
---@param session Session
---@param old? PlayScreen the one from before a reload
function PlayScreen:init(app, session, old)
    self.app, self.session = app, session
    self.floater, self.pilot = Floater(old and old.floater.lines), Pilot(self)
    self.hud = Hud(app.buttons, function(meaning)
        self:press(meaning)
    end)
    self.animator = Animator()
    self.map = MapView(self.animator)
    self.dev = app.options.dev and DevTools(app, self, old and old.dev and old.dev.settings) or nil
end

---@param events Event[]
function PlayScreen:show(events)
    local run = self.session.run
    for _, event in ipairs(events) do
        self.animator:react(event)
        if self.dev then
            self.dev:react(event)
        end
        if event.type == "message" then
            self.floater:add(event.text, event.tone)
        elseif event.type == "fault" then
            console.fault(event.fault)
            self.floater:add(tostring(event.fault), "bad")
        end
    end
    sounds.play(events, run.player)
    if run.result then
        self.pilot:stop()
        tween.delay(SECONDS_BEFORE_ENDING, function()
            return self.session.run == run and self.app:open(dialogs.ending(self.app, run))
        end)
    end
end

---@param events Event[]?
---@param fault Fault? in their place
---@return Event[]? events
function PlayScreen:conclude(events, fault)
    if events then
        self:show(events)
    else
        self.app:showFaults("A script failed, so that turn was undone", { fault })
    end
    return events
end

---@param command string
---@return Event[]? events nil if a script failed
function PlayScreen:perform(command)
    return self:conclude(self.session:perform(command))
end

---@param meaning string
function PlayScreen:press(meaning)
    local app = self.app
    if self.session.run.result then
        return
    elseif meaning == "back" then
        app:open(dialogs.pause(app))
    elseif meaning == "help" then
        app:open(HelpScreen(app))
    elseif meaning == "sheet" then
        app:open(SheetScreen(app, self))
    else
        self.pilot:start(meaning == "confirm" and "descend" or meaning)
    end
end

---@param point vec2
function PlayScreen:touch(point)
    local player = self.session.run.player
    local here, tile = player:tile(), self.map:tileAt(point)
    if tile.level ~= here.level then
        return
    end
    local direction = here:directionTo(tile)
    -- Next door but through a wall that she knows of means "go round".
    if
        direction and not (tile:isSeen() and tile:isFloor() and here:connectionTo(tile):isHidden())
    then
        self:press(direction)
    elseif tile == here then
        self:press("wait")
    else
        self:press(("go %d %d"):format(tile.x, tile.y))
    end
    self.pilot:release()
end

---@private
function PlayScreen:drawPointer()
    local pointer = self.app.buttons.pointer
    local tile, neighbor, offCenter = self.map:tileAt(pointer)
    if not (tile:isSeen() and tile:isFloor()) then
        return
    end
    self.map:outline(tile)
    local entity, connection = describe.foremost(tile), tile:connectionTo(neighbor)
    if offCenter > NEAR_EDGE and connection:sprite() and not connection:isHidden() then
        Hud.drawTip(connection.name, connection.description, pointer)
    elseif entity then
        local title, details = describe.entity(entity)
        Hud.drawTip(title, details, pointer)
    end
end

function PlayScreen:draw()
    self.pilot:update()
    local run, app = self.session.run, self.app
    self.map:draw(run.level)
    if self.dev then
        self.dev:drawOverlays(self.map)
    end
    self.floater:draw(Hud.ACTIONS_HEIGHT + 12)
    self.hud:draw(run)
    if self.dev then
        self.dev:drawControls(self.map)
    end
    if app:top() == self and app.isPointing and not app.buttons:hit() then
        self:drawPointer()
    end
end

return PlayScreen
