-- Codea's globals, by name.
local codea = {
    class = require("engine.base.class"),
    color = require("engine.base.color"),
    tween = require("engine.base.tween"),
    vec2 = require("engine.base.vec2"),

    CORNER = 0,
    CORNERS = 1,
    CENTER = 2,
    RADIUS = 3,
    LEFT = 0,
    RIGHT = 1,
    BEGAN = 0,
    MOVING = 1,
    ENDED = 2,

    -- The frame loop keeps these up to date.
    WIDTH = 0,
    HEIGHT = 0,
    DeltaTime = 0,
    ElapsedTime = 0,
}

for name, drawingFunction in pairs(require("engine.drawing")) do
    codea[name] = drawingFunction
end

return codea
