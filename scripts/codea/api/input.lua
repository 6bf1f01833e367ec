-- Touches from the pointer, the keyboard, and motion sensors that lie still.
local check = require("codea.api.check")
local run = require("codea.api.run")
local screen = require("codea.api.screen")
local vectors = require("codea.api.vectors")

local input = {}

local globals, vec2 = run.globals, vectors.vec2

local BEGAN, MOVING, ENDED, CANCELLED = 0, 1, 2, 3
local TAP_SECONDS, TAP_DISTANCE = 0.35, 20

globals.BEGAN, globals.MOVING, globals.CHANGED = BEGAN, MOVING, MOVING
globals.ENDED, globals.CANCELLED, globals.STATIONARY = ENDED, CANCELLED, 4
globals.DIRECT, globals.INDIRECT, globals.STYLUS, globals.POINTER = 0, 1, 2, 3
globals.RETURN, globals.BACKSPACE = "\n", ""
globals.Gravity = vectors.vec3(0, -1, 0)
globals.UserAcceleration, globals.RotationRate = vectors.vec3(), vectors.vec3()

local Touch = { __name = "touch" }
check.natives[Touch] = "touch"

function Touch:__tostring()
    return ("Touch %s at (%s, %s), state %s"):format(self.id, self.x, self.y, self.state)
end

local finger = { id = 0, x = 0.0, y = 0.0, taps = 0, liftedAt = -math.huge, isDown = false }

---@param state integer
---@param x number
---@param y number
---@return table touch
local function touchAt(state, x, y)
    return setmetatable({
        id = finger.id,
        state = state,
        tapCount = finger.taps,
        x = x,
        y = y,
        prevX = finger.x,
        prevY = finger.y,
        deltaX = x - finger.x,
        deltaY = y - finger.y,
        pos = vec2(x, y),
        prevPos = vec2(finger.x, finger.y),
        precisePos = vec2(x, y),
        precisePrevPos = vec2(finger.x, finger.y),
        delta = vec2(x - finger.x, y - finger.y),
        timestamp = screen.seconds,
        type = 0,
        force = 0.0,
        maxForce = 0.0,
        radius = 20.0,
        radiusTolerance = 5.0,
        altitude = math.pi / 2,
        azimuth = 0.0,
        azimuthVec = vec2(1, 0),
    }, Touch)
end

globals.CurrentTouch = touchAt(CANCELLED, 0.0, 0.0)

---A touch always begins before it moves or ends, which projects rely on.
---@param state integer
---@param x number
---@param y number
local function deliver(state, x, y)
    if state == BEGAN and finger.isDown then
        deliver(ENDED, finger.x, finger.y)
    elseif state ~= BEGAN and not finger.isDown then
        deliver(BEGAN, x, y)
    end
    if state == BEGAN then
        local isNear = math.abs(x - finger.x) + math.abs(y - finger.y) <= TAP_DISTANCE
        local isRepeat = isNear and screen.seconds - finger.liftedAt <= TAP_SECONDS
        finger.id, finger.taps = finger.id + 1, isRepeat and finger.taps + 1 or 1
        finger.x, finger.y = x, y
    end
    local touch = touchAt(state, x, y)
    rawset(globals, "CurrentTouch", touchAt(state, x, y))
    finger.x, finger.y, finger.isDown, finger.liftedAt = x, y, state <= MOVING, screen.seconds
    run:call("touched", touch)
end

-- A click can be over within a frame, and a project that looks only in `draw` would miss it.
local isUnseen, waiting = false, {}

---@param state integer
---@param x number
---@param y number
function input.touch(state, x, y)
    if #waiting > 0 or isUnseen and state == ENDED then
        waiting[#waiting + 1] = { state, x, y }
    else
        isUnseen = isUnseen or state == BEGAN
        deliver(state, x + 0.0, y + 0.0)
    end
end

---Call it after `draw`.
function input.catchUp()
    local held = waiting
    isUnseen, waiting = false, {}
    for _, touch in ipairs(held) do
        input.touch(table.unpack(touch))
    end
end

function input.cancelTouch()
    if finger.isDown and #waiting == 0 then
        deliver(CANCELLED, finger.x, finger.y)
    end
end

local hovering

---@param x number
---@param y number
function input.hover(x, y)
    local location, state = vec2(x, y), hovering and MOVING or BEGAN
    local delta = location - (hovering or location)
    hovering = vec2(x, y)
    run:call("hover", { state = state, location = location, delta = delta, translation = vec2() })
end

local isShowing, buffer = false, ""

function globals.showKeyboard()
    buffer = isShowing and buffer or ""
    isShowing = true
end

function globals.hideKeyboard()
    isShowing = false
end

---@return boolean
function input.isTyping()
    return isShowing
end

globals.isKeyboardShowing = input.isTyping

function globals.keyboardBuffer()
    return buffer
end

---@param text string
---@param typed string the empty string is a backspace
---@return string
function input.edited(text, typed)
    return typed == "" and text:gsub("[^\128-\191][\128-\191]*$", "") or text .. typed
end

---@param typed string
function input.type(typed)
    if isShowing then
        buffer = input.edited(buffer, typed)
        run:call("keyboard", typed)
    end
end

return input
