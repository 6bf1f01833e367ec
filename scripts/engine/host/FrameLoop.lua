local clock = require("engine.clock")
local console = require("engine.base.console")
local frame = require("engine.ui.frame")
local inputScript = require("engine.host.inputScript")
local lists = require("engine.base.lists")
local window = require("engine.window")

---What the loop calls, beside Codea's `setup`, `draw`, `touched` and `keyboard`.
---@class GameHooks
---@field keyChanged fun(name: string, isDown: boolean, repeats: boolean) by the key's place
---@field hovered fun(x: number, y: number)
---@field rightClicked? fun(x: number, y: number)
---@field scrolled? fun(notches: number) away from the player
---@field dropped? fun(path: string)
---@field focusLost fun()
---@field poll fun(): boolean called a few times a second; true asks for a new frame
---@field closing fun()

---Runs a game in the open window: inputs, tweens, then `draw`.
---@class FrameLoop
---@field private hooks GameHooks
---@field private options Options
---@field private script table<integer, Input[]>
---@field private lastFrame number
---@field private number integer
---@field private lastTime number
---@field private nextPoll number
---@overload fun(options: Options): FrameLoop
local FrameLoop = class()

local HEADLESS_STEP = 1 / 60
local FRAMES_AFTER_SCRIPT = 60
-- Without vsync, this keeps animation from using a whole core.
local SHORTEST_FRAME = 1 / 250
local LONGEST_STEP = 0.1
local POLL_SECONDS = 0.25

local TOUCH_STATES = { began = BEGAN, moved = MOVING, ended = ENDED }

function FrameLoop:init(options)
    self.options = options
    local lastScripted
    self.script, lastScripted = {}, 0
    if options.input then
        self.script, lastScripted = inputScript.read(options.input)
    end
    local endsItself = options.headless or options.screenshot
    self.lastFrame = options.frames
        or (endsItself and lastScripted + FRAMES_AFTER_SCRIPT)
        or math.huge
    self.number = 0
end

---@private
---@param input Input
function FrameLoop:dispatch(input)
    local kind = input.kind
    if kind == "quit" then
        frame.quit()
    elseif kind == "down" or kind == "up" then
        self.hooks.keyChanged(input.text, kind == "down", input.repeats)
    elseif kind == "text" then
        keyboard(input.text)
    elseif TOUCH_STATES[kind] then
        touched({
            id = input.pointer or 1,
            state = TOUCH_STATES[kind],
            x = input.x,
            y = input.y,
            pos = vec2(input.x, input.y),
        })
    elseif kind == "hover" then
        self.hooks.hovered(input.x, input.y)
    elseif kind == "rightClick" and self.hooks.rightClicked then
        self.hooks.rightClicked(input.x, input.y)
    elseif kind == "wheel" and self.hooks.scrolled then
        self.hooks.scrolled(input.y)
    elseif kind == "drop" and self.hooks.dropped then
        self.hooks.dropped(input.text)
    elseif kind == "focusLost" then
        self.hooks.focusLost()
    end
end

---@private
---@return boolean changed
function FrameLoop:poll()
    if clock.seconds() < self.nextPoll then
        return false
    end
    self.nextPoll = clock.seconds() + POLL_SECONDS
    return self.hooks.poll()
end

---Sleeps until there is something to do.
---@private
---@return Input[] inputs
---@return number seconds since the last frame
function FrameLoop:await()
    if self.options.headless then
        self:poll()
        return {}, HEADLESS_STEP
    end
    local isBusy = tween.anyRunning() or self.options.input or self.lastFrame < math.huge
    local due = self.lastTime
        + math.max(SHORTEST_FRAME, isBusy and 0 or frame.wakeTime - ElapsedTime)
    local inputs = {}
    local input
    repeat
        input = window.nextInput(math.min(due, self.nextPoll) - clock.seconds())
    until self:poll() or input or clock.seconds() >= due
    while input do
        inputs[#inputs + 1] = input
        input = window.nextInput(0)
    end
    local before = self.lastTime
    self.lastTime = clock.seconds()
    return inputs, self.lastTime - before
end

---@param discard boolean
local function drawFrame(discard)
    frame.wakeTime = math.huge
    WIDTH, HEIGHT = window.size()
    window.beginFrame(discard)
    draw()
    window.wantText(frame.wantsText)
end

---@private
function FrameLoop:step()
    local inputs, seconds = self:await()
    self.number = self.number + 1
    -- Time passes first, so that what an input starts is not already over after a long sleep.
    DeltaTime, ElapsedTime = math.min(seconds, LONGEST_STEP), ElapsedTime + seconds
    tween.update(seconds)
    for _, input in ipairs(lists.extend(inputs, self.script[self.number] or {})) do
        self:dispatch(input)
    end

    frame.isQuitting = frame.isQuitting or self.number >= self.lastFrame
    frame.nextGame = self.number < self.lastFrame and frame.nextGame or nil
    local screenshot = frame.isQuitting and not frame.nextGame and self.options.screenshot
    drawFrame(self.options.headless == true and not screenshot)
    if screenshot then
        local saved, reason = window.saveScreenshot(screenshot)
        if not saved then
            console.fault("cannot write the screenshot: " .. reason)
        end
    end
    window.present()
end

---Frames go on counting from one game to the next.
---@param hooks GameHooks
function FrameLoop:run(hooks)
    self.hooks, frame.isQuitting = hooks, false
    WIDTH, HEIGHT = window.size()
    setup()
    drawFrame(true) -- lays out the buttons, for an input that comes with the first frame
    frame.redrawIn(0)
    self.lastTime, self.nextPoll = clock.seconds(), clock.seconds() + POLL_SECONDS
    while not frame.isQuitting do
        self:step()
    end
    self.hooks.closing()
end

return FrameLoop
