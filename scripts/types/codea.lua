---@meta

-- Codea's globals, but for the drawing functions.

class = require("engine.base.class")
color = require("engine.base.color")
tween = require("engine.base.tween")
vec2 = require("engine.base.vec2")

CORNER, CORNERS, CENTER, RADIUS = 0, 1, 2, 3
LEFT, RIGHT = 0, 1
BEGAN, MOVING, ENDED = 0, 1, 2

---The window's size, in points.
---@type number, number
WIDTH, HEIGHT = 0, 0

---Seconds since the last frame, and since the start.
---@type number, number
DeltaTime, ElapsedTime = 0, 0

---@class Touch
---@field id integer
---@field state integer BEGAN, MOVING or ENDED
---@field x number
---@field y number
---@field pos vec2

---Controls for the `--dev` panel. Each but `action` and `watch` sets the global of that name.
---@class ParameterLibrary
---@field number fun(name: string, min?: number, max?: number, start?: number, changed?: function)
---@field integer fun(name: string, min?: number, max?: number, start?: number, changed?: function)
---@field boolean fun(name: string, initial?: boolean, changed?: function)
---@field text fun(name: string, initial?: string, changed?: function)
---@field color fun(name: string, initial?: color, changed?: function)
---@field action fun(label: string, pressed: function)
---@field watch fun(expression: string)

---@type ParameterLibrary
parameter = nil
