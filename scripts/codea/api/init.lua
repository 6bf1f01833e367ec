-- Codea's API, as one run of a project sees it. Each module here adds its own globals.
require("codea.api.language") -- first, since the others add to its tables

local input = require("codea.api.input")
local pen = require("codea.api.pen")
local run = require("codea.api.run")
local screen = require("codea.api.screen")
local speakers = require("codea.api.speakers")

require("codea.api.assets")
require("codea.api.class")
require("codea.api.color")
require("codea.api.environments")
require("codea.api.fileLibrary")
require("codea.api.image")
require("codea.api.json")
require("codea.api.matrix")
require("codea.api.mesh")
require("codea.api.oldLibrary")
require("codea.api.savedData")
require("codea.api.shapes")
require("codea.api.sound")
require("codea.api.style")
require("codea.api.text")
require("codea.api.transform")
require("codea.api.triangulate")
require("codea.api.tween")
require("codea.api.unsupported")
require("codea.api.vectors")
require("codea.api.viewer")

---@class ProjectApi
local api = {
    codeaUnit = require("codea.api.codeaUnit"),
    input = input,
    output = require("codea.api.output"),
    parameters = require("codea.api.parameters"),
    screen = screen,
    speakers = speakers,
}

local globals = run.globals
globals.ElapsedTime, globals.DeltaTime = 0.0, 1 / 60

---@param width integer
---@param height integer
---@param scale number pixels to a point
function api.resize(width, height, scale)
    local isNewSize = width ~= screen.width or height ~= screen.height
    if isNewSize or scale ~= screen.scale then
        screen.resize(width, height, scale)
    end
    if isNewSize and screen.isSettled then
        run:call("sizeChanged", width, height)
        run:call("orientationChanged", screen.orientation())
    end
end

---@param seconds number since the last
function api.frame(seconds)
    screen.seconds = screen.seconds + seconds
    rawset(globals, "ElapsedTime", screen.seconds)
    rawset(globals, "DeltaTime", seconds)
    pen.beginFrame()
    speakers.update(seconds)
    -- Projects replace `tween.update` to pause their tweens, or to be called each frame.
    local tween = rawget(globals, "tween")
    if type(tween) == "table" and type(tween.update) == "function" then
        tween.update(seconds)
    end
    run:call("draw")
    pen.aimAt(screen)
    input.catchUp()
end

return api
