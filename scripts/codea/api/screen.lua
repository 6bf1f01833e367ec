-- The view that a project draws on. It starts at an iPad's size, which many projects assume.
local paint = require("engine.paint")
local run = require("codea.api.run")

---What can be drawn on, or drawn.
---@class Surface
---@field bitmap Bitmap
---@field width integer in points
---@field height integer
---@field scale number pixels to a point

---@class ProjectScreen: Surface
---@field mode any the project's choice of `viewer.mode`
---@field seconds number that the project has run
---@field isSettled boolean whether the window has been fitted to it
---@field hasTurned boolean whether the project has asked for the other orientation
local screen = { seconds = 0.0, isSettled = false, hasTurned = false }

local LONG_SIDE, SHORT_SIDE, LARGEST_SIDE, BLACK = 1024, 768, 8192, 0xff000000

local globals = run.globals
local MODES = { STANDARD = 0, FULLSCREEN = 1, FULLSCREEN_NO_BUTTONS = 2, OVERLAY = 3 }
local ORIENTATIONS = {
    PORTRAIT = 0,
    PORTRAIT_UPSIDE_DOWN = 1,
    LANDSCAPE_LEFT = 2,
    LANDSCAPE_RIGHT = 3,
    PORTRAIT_ANY = 4,
    LANDSCAPE_ANY = 5,
    ANY = 6,
}
for _, constants in ipairs({ MODES, ORIENTATIONS }) do
    for name, value in pairs(constants) do
        globals[name] = value
    end
end
screen.mode = MODES.STANDARD

---@return boolean
function screen.isFullscreen()
    return screen.mode == MODES.FULLSCREEN or screen.mode == MODES.FULLSCREEN_NO_BUTTONS
end

---@return boolean
function screen.isOverlaid()
    return screen.mode == MODES.OVERLAY
end

---@return integer
function screen.orientation()
    return screen.height > screen.width and ORIENTATIONS.PORTRAIT or ORIENTATIONS.LANDSCAPE_LEFT
end

---What has been drawn is kept.
---@param width integer
---@param height integer
---@param scale number
function screen.resize(width, height, scale)
    local function pixels(points)
        return math.max(1, math.min(math.ceil(points * scale), LARGEST_SIDE))
    end
    local bitmap = paint.newBitmap(pixels(width), pixels(height), true)
    bitmap:flood(BLACK)
    if screen.bitmap then
        bitmap:picture(screen.bitmap, 0, 0, screen.width * scale, screen.height * scale, 0xffffffff)
    end
    screen.bitmap, screen.width, screen.height, screen.scale = bitmap, width, height, scale
    rawset(globals, "WIDTH", width)
    rawset(globals, "HEIGHT", height)
    rawset(globals, "CurrentOrientation", screen.orientation())
end

---Before the window opens, this turns the view if it is the wrong way round.
function globals.supportedOrientations(...)
    local allows = {}
    for _, choice in ipairs({ ... }) do
        local isPortrait = choice == ORIENTATIONS.PORTRAIT_ANY
            or choice == ORIENTATIONS.PORTRAIT
            or choice == ORIENTATIONS.PORTRAIT_UPSIDE_DOWN
        allows[isPortrait] = true
        allows[true] = allows[true] or choice == ORIENTATIONS.ANY
    end
    local isPortrait = screen.height > screen.width
    if
        allows[not isPortrait] and not (allows[isPortrait] or screen.isSettled or run.options.size)
    then
        screen.hasTurned = true
        local width, height = SHORT_SIDE, LONG_SIDE
        screen.resize(isPortrait and height or width, isPortrait and width or height, screen.scale)
    end
end

local size = run.options.size or { LONG_SIDE, SHORT_SIDE }
screen.resize(size[1], size[2], 1)
globals.ContentScaleFactor = 1

return screen
