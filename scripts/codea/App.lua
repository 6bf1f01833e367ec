local Panel = require("codea.Panel")
local Project = require("codea.project.Project")
local ProjectRun = require("codea.ProjectRun")
local Shell = require("engine.ui.Shell")
local clock = require("engine.clock")
local frame = require("engine.ui.frame")
local guard = require("engine.mods.guard")
local paint = require("engine.paint")
local window = require("engine.window")

---A project in the window: its view on the left, its parameters on the right, and any fault over
---both.
---@class ProjectApp: Shell
---@field private run ProjectRun
---@field private panel Panel
---@field private isStopped boolean by a fault, until it restarts
---@field private hasPanelRoom? boolean whether the window was opened wide enough for the panel
---@field private zoom number the window's points to one of the project's
---@field private unused vec2 what a small display left over, so that the view keeps its shape
---@field private nextFrame number when it is due, on the ElapsedTime clock
---@field private lastFrame number
---@field private nextSave number
---@field private loaded integer the fingerprint of what was last started
---@field private latest integer
---@field private isLaidOut boolean
---@overload fun(options: Options, project: Project): ProjectApp
local App = class(Shell)

local FRAME_SECONDS, EARLINESS, SAVE_SECONDS = 1 / 60, 0.004, 0.5
local LARGEST_SCALE, LONGEST_STEP = 2, 0.1
local MEANINGS = { Up = "north", Down = "south", Return = "confirm", Escape = "back" }
local TYPED_BY = { Return = "\n", ["Keypad Enter"] = "\n", Backspace = "", Tab = "\t" }

function App:init(options, project)
    Shell.init(self, options)
    self.screens[1] = {
        draw = function()
            self:drawView()
        end,
        press = function() end,
    }
    self.zoom, self.nextFrame, self.lastFrame, self.nextSave = 1, 0, 0, 0
    self.isLaidOut = false
    self:start(ProjectRun(project, options))
end

---@param name string
---@return string?
function App:meaningOf(name)
    return MEANINGS[name]
end

---@private
---@param fault Fault?
function App:stopFor(fault)
    if fault then
        self.isStopped = true
        self.run:finish()
        self:showFaults("The project has stopped", { fault })
        self.run:explain(fault)
    end
end

---@private
---@param action function
function App:attempt(action, ...)
    if not self.isStopped then
        self:stopFor(self.run:try(action, ...))
    end
end

---The window opens after `setup`, by when the project has chosen its shape and its parameters.
---@private
function App:openWindow()
    local screen = self.run.api.screen
    local width = screen.width + (self.hasPanelRoom and Panel.WIDTH or 0)
    if self.options.headless then
        assert(window.openHeadless(width, screen.height))
    else
        assert(window.open(self.run.project.name, width, screen.height))
    end
    local actualWidth, actualHeight = window.size()
    self.zoom = math.min(actualWidth / width, actualHeight / screen.height)
    self.unused = vec2(actualWidth, actualHeight) / self.zoom - vec2(width, screen.height)
end

---@private
---@param run ProjectRun
function App:start(run)
    local isFirst = not self.run
    self.run, self.isStopped = run, false
    self.loaded = self.run:fingerprint()
    self.latest = self.loaded
    self.panel = Panel(run, function(...)
        self:attempt(...)
    end)
    self:closeDialogs()
    if not isFirst then
        run.api.resize(self:viewSize(self.hasPanelRoom))
        collectgarbage()
    end

    local fault = run:start()
    local screen, wantsRoom = run.api.screen, self.panel:wantsRoom()
    if isFirst or screen.hasTurned or (wantsRoom ~= self.hasPanelRoom and not fault) then
        self.hasPanelRoom = wantsRoom
        self:openWindow()
    end
    screen.isSettled = true
    self:stopFor(fault)
end

---@private
function App:restart()
    self.run:finish()
    self.run.request = nil
    local opened, result = guard.tryWithReserve(function()
        return ProjectRun(Project.open(self.options.operands[1]), self.options)
    end)
    if opened then
        self:start(result)
    else
        self.loaded = self.latest
        self:stopFor(result)
    end
end

---Waits until two looks in a row agree, in case an editor is still saving.
---@return boolean restarted
function App:restartIfChanged()
    local previous = self.latest
    self.latest = self.run:fingerprint()
    local hasChanged = self.latest ~= self.loaded and self.latest == previous
    if hasChanged then
        self:restart()
    end
    return hasChanged
end

---@private
---@param besidePanel boolean?
---@return integer width
---@return integer height
---@return number scale pixels to one of the project's points
function App:viewSize(besidePanel)
    local width, height, density = window.size()
    width = math.floor(width / self.zoom - self.unused.x + 0.5) - (besidePanel and Panel.WIDTH or 0)
    height = math.floor(height / self.zoom - self.unused.y + 0.5)
    return math.max(1, width), math.max(1, height), math.min(self.zoom * density, LARGEST_SCALE)
end

---Many projects count frames, so they get 60 a second whatever the display and the pointer do.
---@private
---@return number? seconds since the project's last frame, if another is due
function App:secondsDue()
    local options = self.options
    if options.headless or options.input or options.frames then
        return DeltaTime
    end
    local isDue = ElapsedTime >= self.nextFrame - EARLINESS
    local seconds = ElapsedTime - self.lastFrame
    if isDue then
        self.nextFrame = math.max(self.nextFrame + FRAME_SECONDS, ElapsedTime)
        self.lastFrame = ElapsedTime
    end
    frame.redrawIn(self.nextFrame - EARLINESS - ElapsedTime)
    return isDue and math.min(seconds, LONGEST_STEP) or nil
end

---@private
function App:advance()
    self:attempt(self.run.api.resize, self:viewSize(self.hasPanelRoom and self.panel:wantsRoom()))
    local seconds = not self.isStopped and self:secondsDue()
    if seconds then
        self:attempt(self.run.api.frame, seconds)
    end
    if not self.isStopped and clock.seconds() >= self.nextSave then
        self.nextSave = clock.seconds() + SAVE_SECONDS
        self.run:save()
    end
    if self.run.request == "restart" then
        self:restart()
    elseif self.run.request == "close" then
        tween.delay(1e-9, frame.quit) -- the next frame is then the last, and can be saved
    end
end

function App:draw()
    -- The frame loop draws once before its first frame, which the project must not count.
    if self.isLaidOut then
        self:advance()
    end
    self.isLaidOut = true
    Shell.draw(self)
end

---@private
function App:drawView()
    local screen = self.run.api.screen
    local width, height = screen.width * self.zoom, screen.height * self.zoom
    paint.show(screen.bitmap, math.ceil(width - 0.5), math.ceil(height - 0.5))
    pushMatrix()
    resetMatrix()
    scale(self.zoom)
    self.panel:draw(WIDTH / self.zoom, HEIGHT / self.zoom)
    popMatrix()
end

---@param touch Touch
function App:touched(touch)
    local x, y = touch.x / self.zoom, touch.y / self.zoom
    if self.screens[2] then
        -- With nobody to read the overlay, a scripted touch must not press its buttons.
        return not self.options.headless and Shell.touched(self, touch)
    elseif not self.panel:takesTouch(touch.state, x, y) then
        self:attempt(self.run.api.input.touch, touch.state, x, y)
    end
end

---@param x number
---@param y number
function App:hovered(x, y)
    Shell.hovered(self, x, y)
    self:attempt(self.run.api.input.hover, x / self.zoom, y / self.zoom)
end

function App:focusLost()
    self:attempt(self.run.api.input.cancelTouch)
end

---@return boolean
function App:wantsText()
    return not self.isStopped and (self.panel:isEditing() or self.run.api.input.isTyping())
end

---@param typed string
function App:typed(typed)
    if not self.panel:takesText(typed) then
        self:attempt(self.run.api.input.type, typed)
    end
end

---@param name string
---@param isDown boolean
---@param repeats? boolean
function App:keyChanged(name, isDown, repeats)
    if isDown and name == "F5" then
        self:restart()
    elseif isDown and name == "F1" then
        self.panel:toggle()
    elseif self.screens[2] then
        return not self.options.headless and Shell.keyChanged(self, name, isDown, repeats)
    elseif isDown and TYPED_BY[name] then
        self:typed(TYPED_BY[name])
    end
end

function App:closing()
    self.run:finish()
end

return App
