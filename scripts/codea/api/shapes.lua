-- Shapes. As in Codea, a call with too few arguments draws nothing.
local check = require("codea.api.check")
local colors = require("codea.api.color")
local paint = require("engine.paint")
local pen = require("codea.api.pen")
local run = require("codea.api.run")
local screen = require("codea.api.screen")

local globals, four, areFinite, select = run.globals, check.four, check.areFinite, select

local OPAQUE = 0xff000000

function globals.background(first, ...)
    if first ~= nil then
        local packed = colors.pack("background", first, ...)
        pen.ready():flood(pen.target == screen and packed | OPAQUE or packed)
    end
end

for _, name in ipairs({ "rect", "ellipse" }) do
    local modeName = name .. "Mode"
    globals[name] = function(...)
        local style, x, y, width, height = pen.style, ...
        if width == nil and select("#", ...) < 3 then
            return
        end
        x, y, width, height = pen.box(style[modeName], four(name, 1, x, y, width, height or width))
        if areFinite(x, y, width, height) then
            local bitmap = pen.ready()
            bitmap[name](bitmap, x, y, width, height, style.fill, style.stroke, style.strokeWidth)
        end
    end
end

function globals.line(...)
    if select("#", ...) < 4 then
        return
    end
    local style, x1, y1, x2, y2 = pen.style, four("line", 1, ...)
    if areFinite(x1, y1, x2, y2) then
        local width = style.strokeWidth * (style.isSmooth and 1 or pen.target.scale)
        pen.ready():line(x1, y1, x2, y2, style.stroke, width, style.lineCapMode)
    end
end

function globals.point(x, y)
    local size = pen.style.pointSize
    x, y = four("point", 1, x, y, 0, 0)
    if areFinite(x, y, 0, 0) then
        pen.ready():ellipse(x - size / 2, y - size / 2, size, size, pen.style.fill, 0, 0)
    end
end

function globals.noise(x, y, z)
    if type(x) == "table" then
        x, y, z = x.x, x.y, x.z
    end
    x, y, z = four("noise", 1, x or 0, y or 0, z or 0, 0)
    return areFinite(x, y, z, 0) and paint.noise(x, y, z) or 0.0
end
