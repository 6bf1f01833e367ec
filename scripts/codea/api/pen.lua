-- The state that drawing uses: the style, the matrices, the clip and the target.
local check = require("codea.api.check")
local screen = require("codea.api.screen")

---A flat transform, {xx, yx, xy, yy, x0, y0, depth}. One is never changed once it is made.
---@alias Affine number[]

---@class PenStyle
---@field fill integer the colours are packed
---@field stroke integer
---@field tint integer
---@field strokeWidth number
---@field pointSize number
---@field rectMode integer
---@field ellipseMode integer
---@field spriteMode integer
---@field textMode integer
---@field textAlign integer
---@field lineCapMode integer
---@field font string
---@field fontSize number
---@field textWrapWidth number
---@field isSmooth boolean
---@field blend integer[] as the painter takes it; never changed once it is made
---@field blendMode integer[] as the project gave it

---@class ProjectPen
---@field style PenStyle
---@field styles PenStyle[] those beneath it
---@field model Affine
---@field models Affine[] those beneath it
---@field view Affine
---@field projection? Affine to the square from -1 to 1; by default, from the target's points
---@field clip? number[] in points
---@field target Surface
local pen = { IDENTITY = { 1, 0, 0, 1, 0, 0, 0 }, DEEPEST_STACK = 100000 }

local CORNERS, CENTER, RADIUS = 1, 2, 3
local OVER, NORMAL = { 1, 7, 0, 1, 7, 0 }, { 0 }

---@return PenStyle
function pen.defaultStyle()
    return {
        fill = 0xff808080,
        stroke = 0xffffffff,
        tint = 0xffffffff,
        strokeWidth = 0,
        pointSize = 3,
        rectMode = 0,
        ellipseMode = CENTER,
        spriteMode = CENTER,
        textMode = CENTER,
        textAlign = 0,
        lineCapMode = 0,
        font = "Helvetica",
        fontSize = 17,
        textWrapWidth = 0,
        isSmooth = true,
        blend = OVER,
        blendMode = NORMAL,
    }
end

---@param outer Affine
---@param inner Affine applied first
---@return Affine
function pen.compose(outer, inner)
    local xx, yx, xy, yy = outer[1], outer[2], outer[3], outer[4]
    return {
        xx * inner[1] + xy * inner[2],
        yx * inner[1] + yy * inner[2],
        xx * inner[3] + xy * inner[4],
        yx * inner[3] + yy * inner[4],
        xx * inner[5] + xy * inner[6] + outer[5],
        yx * inner[5] + yy * inner[6] + outer[6],
        outer[7] + inner[7],
    }
end

-- What the target's bitmap was last told.
local bitmap, model, blend, isSmooth
---@type Affine? from the model's space to pixels, unless they are the same
local camera
local magnification = 1

---Call it after changing the target, the clip, the view or the projection.
function pen.invalidate()
    bitmap = nil
end

local function takeUpTarget()
    local target, clip = pen.target, pen.clip
    local scale = target.scale
    bitmap, model, blend, isSmooth = target.bitmap, nil, nil, nil
    local width, height = bitmap:size()
    if clip then
        bitmap:setClip(clip[1] * scale, clip[2] * scale, clip[3] * scale, clip[4] * scale)
    else
        bitmap:setClip(0, 0, width, height)
    end
    local toPixels = { scale, 0, 0, scale, 0, 0, 0 }
    if pen.projection then
        local x, y = width / 2, height / 2
        toPixels = pen.compose({ x, 0, 0, y, x, y, 0 }, pen.projection)
    end
    local isPlain = scale == 1 and not pen.projection and pen.view == pen.IDENTITY
    camera = not isPlain and pen.compose(toPixels, pen.view) or nil
end

local function takeUpMatrix()
    model = pen.model
    local xx, yx, xy, yy, x0, y0, depth =
        table.unpack(camera and pen.compose(camera, model) or model)
    if not (check.areFinite(xx, yx, xy, yy) and check.areFinite(x0, y0, depth, 0)) then
        xx, yx, xy, yy, x0, y0, depth = 0, 0, 0, 0, 0, 0, 0
    end
    bitmap:setMatrix(xx, yx, xy, yy, x0, y0, depth)
    magnification = math.abs(xx * yy - xy * yx) ^ 0.5
end

---@return Bitmap target ready to be painted on
---@return number magnification its pixels to a unit of the present matrix
function pen.ready()
    local style = pen.style
    if bitmap ~= pen.target.bitmap then
        takeUpTarget()
    end
    if model ~= pen.model then
        takeUpMatrix()
    end
    if blend ~= style.blend then
        blend = style.blend
        bitmap:setBlend(table.unpack(blend))
    end
    if isSmooth ~= style.isSmooth then
        isSmooth = style.isSmooth
        bitmap:setSmooth(isSmooth)
    end
    return bitmap, magnification
end

---@param mode integer
---@return number x the lower left corner
---@return number y
---@return number width a negative size stays negative
---@return number height
function pen.box(mode, x, y, width, height)
    if mode == CENTER then
        return x - width / 2, y - height / 2, width, height
    elseif mode == CORNERS then
        return math.min(x, width), math.min(y, height), math.abs(width - x), math.abs(height - y)
    elseif mode == RADIUS then
        return x - width, y - height, 2 * width, 2 * height
    end
    return x, y, width, height
end

---@param target Surface
function pen.aimAt(target)
    pen.target, pen.projection, bitmap = target, nil, nil
end

function pen.beginFrame()
    pen.style, pen.styles = pen.styles[1] or pen.style, {}
    pen.model, pen.models, pen.view, pen.clip = pen.IDENTITY, {}, pen.IDENTITY, nil
    pen.aimAt(screen)
end

pen.style, pen.styles = pen.defaultStyle(), {}
pen.beginFrame()

return pen
