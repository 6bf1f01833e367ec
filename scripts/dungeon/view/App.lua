local Buttons = require("dungeon.view.Buttons")
local FaultScreen = require("dungeon.view.FaultScreen")
local PlayScreen = require("dungeon.view.PlayScreen")
local SaveFolder = require("dungeon.SaveFolder")
local Session = require("dungeon.Session")
local TitleScreen = require("dungeon.view.TitleScreen")
local console = require("host.console")
local frame = require("lib.frame")
local keys = require("dungeon.view.keys")
local modsDialog = require("dungeon.view.modsDialog")
local sprites = require("dungeon.view.sprites")
local ui = require("dungeon.view.ui")
local window = require("engine.window")

---The stack of screens. The bottom one is the title or the game; only the top one takes input.
---@class App
---@field options Options
---@field folder SaveFolder
---@field buttons Buttons
---@field isPointing boolean whether the pointer was used more lately than the keys
---@field consoleKeyIsDown? boolean
---@field screens Screen[]
---@field play? PlayScreen
---@field hasPlayed? boolean
---@field private cannotDraw? boolean set while the bottom screen fails to draw
---@overload fun(options: Options, reloader: Reloader, old?: App): App
local App = class()

local NOWHERE = vec2(-1, -1)

---@param options Options
---@param reloader Reloader
---@param old? App the one from before a reload, to take over from
function App:init(options, reloader, old)
    self.options, self.folder = options, SaveFolder(options.dataDir)
    self.buttons, self.isPointing = Buttons(), false
    if old and old.play then
        self.play = PlayScreen(self, Session.succeed(old.play.session), old.play)
        self.screens, self.hasPlayed = { self.play }, true
        tween.stopAll()
        self.play:show({ { type = "message", text = "Scripts reloaded.", tone = "quiet" } })
        return
    end

    window.setIcon(sprites.get("princess"))
    self:showTitle()
    if old and old:isChoosingMods() then
        local screen, oldScreen = modsDialog(self), old.screens[2] --[[@as MenuScreen]]
        screen.menu.chosen = math.min(oldScreen.menu.chosen, #screen.menu.choices)
        self:open(screen)
    elseif options.seed and not (old and old.hasPlayed) then
        self:startRun(options.mode or "story", options.seed)
    end
    self.hasPlayed = self.hasPlayed or (old and old.hasPlayed)
    if #reloader.faults > 0 then
        self:open(FaultScreen(self, "Something is wrong with the content", reloader.faults))
    end
end

---@return Screen
function App:top()
    return self.screens[#self.screens]
end

---Then a reload goes ahead whatever its faults, or a faulty mod could never be switched on.
---@return boolean
function App:isChoosingMods()
    local dialog = self.screens[2] --[[@as MenuScreen?]]
    return dialog ~= nil and dialog.isModsDialog == true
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
    self.cannotDraw = nil
end

function App:closeDialogs()
    while #self.screens > 1 do
        self:close()
    end
end

---@param id string
function App:command(id)
    self:closeDialogs()
    self.play:press(id)
end

---@param title string
---@param faults Fault[]
function App:showFaults(title, faults)
    for _, fault in ipairs(faults) do
        console.fault(fault)
    end
    if getmetatable(self:top()) == FaultScreen then
        table.remove(self.screens)
    end
    self:open(FaultScreen(self, title, faults))
end

---After an error outside a turn.
---@param fault Fault
---@param wasDrawing boolean
function App:recover(fault, wasDrawing)
    self:closeDialogs()
    self:showFaults("A script failed", { fault })
    self.cannotDraw = wasDrawing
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
        self:showFaults("The run was not saved", { fault })
    end
end

---@private
---@param session Session?
---@param events Event[]|Fault
function App:enter(session, events)
    if not session then
        return self:showFaults("The run cannot be opened", {
            events --[[@as Fault]],
        })
    end
    self:closeSession()
    self.screens, self.play, self.hasPlayed = {}, PlayScreen(self, session), true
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
    local shown = self.cannotDraw and { self:top() } or { screens[1], screens[2] and self:top() }
    for _, screen in ipairs(shown) do
        self.buttons:clear()
        self.buttons.pointer = self.isPointing and screen == self:top() and pointer or NOWHERE
        screen:draw()
    end
    self.buttons.pointer = pointer
end

---@param name string
---@param isDown boolean
---@param repeats? boolean
function App:keyChanged(name, isDown, repeats)
    local meaning, screen, play = keys.meaningOf(name), self:top(), self.play
    self.consoleKeyIsDown = name == "`" and isDown
    if not isDown then
        return meaning and play and play.pilot:release(meaning)
    elseif play and play.dev and play.dev:key(name, repeats) then
        return
    elseif screen.key then
        screen:key(name)
    elseif meaning and not repeats then
        self.isPointing = false
        screen:press(meaning)
    end
end

---Symbols come as text, because their keys differ from one layout to the next.
---@param typed string
function App:typed(typed)
    local screen = self:top()
    if screen.typed then
        screen:typed(typed)
    elseif typed == "?" then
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
