local Buttons = require("dungeon.view.Buttons")
local PlayScreen = require("dungeon.view.PlayScreen")
local SaveFolder = require("dungeon.SaveFolder")
local Session = require("dungeon.Session")
local TitleScreen = require("dungeon.view.TitleScreen")
local console = require("host.console")
local dialogs = require("dungeon.view.dialogs")
local frame = require("lib.frame")
local keys = require("dungeon.view.keys")
local ui = require("dungeon.view.ui")
local window = require("engine.window")

---The stack of screens. The bottom one is the title or the game; only the top one takes input.
---@class App
---@field options Options
---@field folder SaveFolder
---@field buttons Buttons
---@field isPointing boolean whether the pointer was used more lately than the keys
---@field private screens Screen[]
---@field private play? PlayScreen
---@overload fun(options: Options): App
local App = class()

local NOWHERE = vec2(-1, -1)

function App:init(options)
    self.options, self.folder = options, SaveFolder(options.dataDir)
    self.buttons, self.isPointing = Buttons(), false
    window.setIcon(ui.sprites:get("princess"))
    self:showTitle()
    if options.seed then
        self:startRun(options.mode or "story", options.seed)
    end
end

---@return Screen
function App:top()
    return self.screens[#self.screens]
end

---@param screen Screen
function App:open(screen)
    if self.play then
        self.play.pilot:stop()
    end
    table.insert(self.screens, screen)
    self.buttons:clear()
    frame.redrawIn(0)
end

function App:close()
    table.remove(self.screens)
    self.buttons:clear()
end

---@param title string
---@param fault Fault
function App:showFault(title, fault)
    console.fault(fault)
    self:open(dialogs.fault(self, title, fault))
end

---@return Fault? fault if the run could not be saved
function App:closeSession()
    local fault = self.play and self.play.session:close()
    self.play = nil
    tween.stopAll()
    if fault then
        console.fault(fault)
    end
    return fault
end

function App:showTitle()
    local fault = self:closeSession()
    self.screens = {}
    self:open(TitleScreen(self))
    if fault then
        self:showFault("The run was not saved", fault)
    end
end

---@private
---@param session Session?
---@param events Event[]|Fault
function App:enter(session, events)
    if not session then
        return self:showFault("The run cannot be opened", events --[[@as Fault]])
    end
    self:closeSession()
    self.screens, self.play = {}, PlayScreen(self, session)
    self:open(self.play)
    self.play:show(events --[=[@as Event[]]=])
end

---@param mode Mode
---@param seed? integer
function App:startRun(mode, seed)
    self:enter(Session.start(self.folder, seed or Session.freshSeed(), mode))
end

---@param stem string
function App:resumeRun(stem)
    self:enter(Session.resume(stem))
end

function App:draw()
    ui.beginFrame()
    local pointer, screens = self.buttons.pointer, self.screens
    for _, screen in ipairs({ screens[1], screens[2] and self:top() }) do
        self.buttons:clear()
        self.buttons.pointer = self.isPointing and screen == self:top() and pointer or NOWHERE
        screen:draw()
    end
    self.buttons.pointer = pointer
end

---@param name string
---@param isDown boolean
function App:keyChanged(name, isDown)
    local meaning = keys[name]
    if meaning and isDown then
        self.isPointing = false
        self:top():press(meaning)
    elseif meaning and self.play then
        self.play.pilot:release(meaning)
    end
end

---Symbols come as text, because their keys differ from one layout to the next.
---@param typed string
function App:typed(typed)
    if typed == "?" then
        self:top():press("help")
    elseif typed == ">" and self:top() == self.play then
        self.play:press("confirm")
    end
end

---@param x number
---@param y number in points
function App:hovered(x, y)
    self.buttons.pointer, self.isPointing = vec2(x, y) / ui.scale, true
end

---@param touch Touch
function App:touched(touch)
    self:hovered(touch.x, touch.y)
    local button, screen = self.buttons:hit(), self:top()
    if touch.state == ENDED then
        self:letGo()
    elseif touch.state == BEGAN and button and button.action then
        button.action()
    elseif touch.state == BEGAN and not button and screen.touch then
        screen:touch(self.buttons.pointer)
    end
end

function App:letGo()
    if self.play then
        self.play.pilot:release()
    end
end

return App
