local Buttons = require("engine.ui.Buttons")
local Fault = require("engine.base.Fault")
local FaultScreen = require("engine.ui.FaultScreen")
local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")
local ModsScreen = require("engine.ui.ModsScreen")
local Touches = require("engine.ui.Touches")
local console = require("engine.base.console")
local folders = require("engine.base.folders")
local frame = require("engine.ui.frame")
local guard = require("engine.mods.guard")
local install = require("engine.mods.install")
local jukebox = require("engine.ui.jukebox")
local settings = require("engine.ui.settings")
local storage = require("engine.storage")
local ui = require("engine.ui.ui")
local watchable = require("engine.recording.watchable")

---A stack of screens, and the base of whatever runs in the window. The bottom screen is always
---drawn; only the top one takes input.
---@class Shell
---@field options Options
---@field buttons Buttons
---@field isPointing boolean whether the pointer was used more lately than the keys
---@field pointerId integer of the last touch: 1 for the mouse, and higher for a finger
---@field touches Touches
---@field screens Screen[]
---@field meaningOf fun(self: any, name: string): string? what a key means
---@field private cannotDraw? boolean set while the bottom screen fails to draw
local Shell = class()

Shell.quitLabel = "Quit"

local UNITS_A_NOTCH = 60

---@param options Options
function Shell:init(options)
    self.options, self.screens = options, {}
    self.buttons, self.isPointing, self.pointerId = Buttons(), false, Touches.MOUSE
    self.touches = Touches(self)
    settings.open(options.dataDir)
end

---@return number magnification of the interface
---@return boolean? showsMore whether a larger window is to hold more
function Shell:magnification()
    return 1
end

---A key or a button has just done something.
---@param _screen Screen the one that took it
function Shell:acknowledge(_screen) end

---@return Screen
function Shell:top()
    return self.screens[#self.screens]
end

---Then a reload goes ahead whatever its faults, or a faulty mod could never be switched on.
---@return boolean
function Shell:isChoosingMods()
    return getmetatable(self.screens[2]) == ModsScreen
end

---@return table? music the definition of what should be playing
function Shell:music()
    return nil
end

---@param path string of a file that was dropped on the window
function Shell:dropped(path)
    local extension = folders.extension(path)
    if extension == "recording" then
        return self:watch(path)
    elseif extension == "save" then
        return self:takeSave(path)
    elseif extension ~= "zip" and not storage.list(path) then
        local fault = Fault(path .. ": not a .save, a .recording or a mod's .zip")
        return self:showFaults("That was not opened", { fault })
    end
    local name, fault = install(self.options.dataDir, path)
    if not name then
        return self:showFaults("That was not installed", { fault })
    end
    self:installed(name)
end

---@param path string a recording's
function Shell:watch(path)
    local opened, recording = guard.try(watchable, path)
    if not opened then
        return self:showFaults("That cannot be watched", { recording })
    end
    frame.watch(recording)
end

---@param path string
function Shell:takeSave(path)
    self:showFaults("That was not opened", { Fault(path .. ": open a save in the dungeon") })
end

---@param name string of a mod's zip, which the next reload will take up
function Shell:installed(name)
    local screen = MenuScreen(self, "Installed", { Menu.choice("Close", self, "close") })
    screen.words = name
    self:open(screen)
end

---@param screen Screen
function Shell:open(screen)
    table.insert(self.screens, screen)
    self.buttons:clear()
    frame.redrawIn(0)
end

function Shell:close()
    table.remove(self.screens)
    self.buttons:clear()
    self.cannotDraw = nil
end

function Shell:closeDialogs()
    while #self.screens > 1 do
        self:close()
    end
end

---@param title string
---@param faults Fault[]
function Shell:showFaults(title, faults)
    for _, fault in ipairs(faults) do
        console.fault(fault)
    end
    if getmetatable(self:top()) == FaultScreen then
        table.remove(self.screens)
    end
    self:open(FaultScreen(self, title, faults))
end

---@param reloader Reloader
function Shell:showContentFaults(reloader)
    if #reloader.faults > 0 then
        self:open(FaultScreen(self, "Something is wrong with the content", reloader.faults))
    end
end

---After an error outside a turn.
---@param fault Fault
---@param wasDrawing boolean
function Shell:recover(fault, wasDrawing)
    self:closeDialogs()
    self:showFaults("A script failed", { fault })
    self.cannotDraw = wasDrawing
end

function Shell:draw()
    self.touches:update()
    ui.beginFrame(self:magnification())
    local pointer, screens = self.buttons.pointer, self.screens
    local shown = self.cannotDraw and { self:top() } or { screens[1], screens[2] and self:top() }
    for _, screen in ipairs(shown) do
        self.buttons:clear()
        local isPointedAt = self.isPointing and screen == self:top()
        self.buttons.pointer = isPointedAt and pointer or Buttons.NOWHERE
        screen:draw()
    end
    self.buttons.pointer = pointer
    frame.wantsText = self:wantsText()
    jukebox.want(self:music())
end

---@param name string
---@param isDown boolean
---@param repeats? boolean
function Shell:keyChanged(name, isDown, repeats)
    local meaning, screen = self:meaningOf(name), self:top()
    if isDown and screen.key then
        screen:key(name)
    elseif isDown and meaning and not repeats then
        self.isPointing, ui.usesFingers = false, false
        screen:press(meaning)
        self:acknowledge(screen)
    end
end

---@return boolean
function Shell:wantsText()
    return self:top().typed ~= nil
end

---@param _typed string
function Shell:typed(_typed) end

---@param x number
---@param y number in points
function Shell:hovered(x, y)
    self.buttons.pointer, self.isPointing = vec2(x, y) / ui.scale, true
end

---@return boolean whether the pointer is a mouse, which points before it presses
function Shell:isHovering()
    return self.isPointing and not ui.usesFingers
end

---@param touch Touch
function Shell:touched(touch)
    self:hovered(touch.x, touch.y)
    self.pointerId = touch.id or Touches.MOUSE
    ui.usesFingers = self.pointerId ~= Touches.MOUSE
    if not self.touches:take(self.pointerId, touch) then
        self.buttons.pointer = Buttons.NOWHERE
    end
    if touch.state == ENDED then
        self:letGo()
    end
end

---@param x number
---@param y number in points
function Shell:rightClicked(x, y)
    self:hovered(x, y)
end

---@param notches number away from the player
function Shell:scrolled(notches)
    if self.buttons.column then
        self.buttons.column:scrollBy(-notches * UNITS_A_NOTCH)
    end
end

---@param _direction 1|-1 whether two fingers have moved apart or together
function Shell:pinched(_direction) end

---The mouse's button, or a finger, has come up.
function Shell:letGo() end

function Shell:focusLost()
    self.touches:cancel()
    self.buttons.pointer = Buttons.NOWHERE
    self:letGo()
end

---The window is about to close, or to go to another game.
function Shell:closing() end

return Shell
