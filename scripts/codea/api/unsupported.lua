-- What is out of scope. Using any of it is an error that names the feature.
local clock = require("engine.clock")
local run = require("codea.api.run")

local unsupported = { CAMERA = "\0camera" }

local globals = run.globals

local FEATURES = {
    ["3D"] = { "perspective", "camera", "quat", "bounds" },
    Craft = { "craft" },
    shaders = { "shader" },
    physics = { "physics", "setGravity", "setPhysicsIterations", "pausePhysics", "resumePhysics" },
    ["the camera"] = { "cameraSource" },
    ["the network"] = { "http", "osc" },
    ["Objective-C"] = { "objc" },
}
-- Projects name these in tables that they may never use.
local CONSTANTS = {
    { "STATIC", "KINEMATIC", "DYNAMIC" },
    { "CIRCLE", "EDGE", "POLYGON", "CHAIN", "COMPOUND" },
    { "REVOLUTE", "PRISMATIC", "DISTANCE", "WELD", "ROPE" },
    { "CAMERA_BACK", "CAMERA_FRONT" },
}

---@param feature string
---@param use string
function unsupported.refuse(feature, use)
    error(("%s needs %s, which Undercroft does not support"):format(use, feature), 0)
end

---Its members may be named, and even replaced, but not called.
---@param feature string
---@param name string
---@return table
local function standIn(feature, name)
    return setmetatable({}, {
        __call = function()
            unsupported.refuse(feature, name)
        end,
        __index = function(_, member)
            return type(member) == "string" and standIn(feature, name .. "." .. member) or nil
        end,
    })
end

for feature, names in pairs(FEATURES) do
    for _, name in ipairs(names) do
        globals[name] = standIn(feature, name)
    end
end
for _, names in ipairs(CONSTANTS) do
    for index, name in ipairs(names) do
        globals[name] = index - 1
    end
end
globals.CAMERA, globals.CAMERA_DEPTH = unsupported.CAMERA, unsupported.CAMERA

local loaded = globals.package.loaded
for _, name in ipairs({ "socket", "socket.http", "socket.url", "mime", "ltn12" }) do
    loaded[name] = standIn("the network", name)
end

-- Many projects want the sockets only for their clock.
local epoch = os.time() - clock.seconds()

function loaded.socket.gettime()
    return epoch + clock.seconds()
end

return unsupported
