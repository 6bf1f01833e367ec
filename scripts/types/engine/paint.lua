---@meta engine.paint

---A picture in memory. Pixels count from 0 at the bottom left, and colours are 0xAARRGGBB.
---@class Bitmap
local Bitmap = {}

---@return integer width
---@return integer height
function Bitmap:size() end

---@param x integer
---@param y integer
---@return integer color
function Bitmap:get(x, y) end

---@param x integer
---@param y integer
---@param color integer
function Bitmap:set(x, y, color) end

---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return Bitmap
function Bitmap:copy(x, y, width, height) end

---@return string? png
---@return string? reason
function Bitmap:encode() end

---Maps (x, y) to the pixel (xx * x + xy * y + x0, yx * x + yy * y + y0).
---@param xx number
---@param yx number
---@param xy number
---@param yy number
---@param x0 number
---@param y0 number
---@param depth number
function Bitmap:setMatrix(xx, yx, xy, yy, x0, y0, depth) end

---In pixels, whatever the matrix.
---@param x number
---@param y number
---@param width number
---@param height number
function Bitmap:setClip(x, y, width, height) end

---Factors and equations are numbered as in `core/raster/blend.h`.
---@param source integer
---@param target integer
---@param equation integer
---@param sourceAlpha integer
---@param targetAlpha integer
---@param equationAlpha integer
function Bitmap:setBlend(source, target, equation, sourceAlpha, targetAlpha, equationAlpha) end

---@param isSmooth boolean
function Bitmap:setSmooth(isSmooth) end

---Replaces every pixel inside the clip.
---@param color integer
function Bitmap:flood(color) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param fill integer
---@param outline integer
---@param outlineWidth number it lies inside
function Bitmap:rect(x, y, width, height, fill, outline, outlineWidth) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param fill integer
---@param outline integer
---@param outlineWidth number it lies inside
function Bitmap:ellipse(x, y, width, height, fill, outline, outlineWidth) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color integer
---@param width number
---@param cap integer 0 is round, 1 square and 2 projecting
function Bitmap:line(x1, y1, x2, y2, color, width, cap) end

---@param picture Bitmap
---@param x number
---@param y number
---@param width number
---@param height number
---@param tint integer
function Bitmap:picture(picture, x, y, width, height, tint) end

---@param corners number[] x, y, u, v and a colour for each
---@param count integer of triangles
---@param texture? Bitmap
function Bitmap:triangles(corners, count, texture) end

local paint = {}

---One that defers paints only when its pixels are needed, and then in order of depth.
---@param width integer 1 to 8192
---@param height integer
---@param defers boolean
---@return Bitmap transparent
function paint.newBitmap(width, height, defers) end

---@param bytes string a PNG or a JPEG
---@return Bitmap? bitmap
---@return string? reason
function paint.decode(bytes) end

---Fonts need an open window.
---@param font string a fontconfig pattern
---@param size integer 1 to 200 pixels
---@param text string one line of up to 256 bytes
---@return integer width
---@return integer ascent
---@return integer descent
function paint.measureText(font, size, text) end

---@param font string a fontconfig pattern
---@param size integer 1 to 200 pixels
---@param text string
---@return Bitmap? white
---@return string? reason
function paint.renderText(font, size, text) end

---@param font string a fontconfig pattern
---@param size integer 1 to 200 pixels
---@param codePoint integer
---@return integer? top above the baseline; nil if the font lacks the glyph
function paint.glyphTop(font, size, codePoint) end

---Perlin's, from -1 to 1.
---@param x number
---@param y number
---@param z number
---@return number noise
function paint.noise(x, y, z) end

---Stretches it over the bottom left of the window, unless the frame is discarded.
---@param bitmap Bitmap
---@param width integer in points
---@param height integer
function paint.show(bitmap, width, height) end

return paint
