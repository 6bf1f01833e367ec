---@meta engine.drawing

-- Codea's drawing functions. Every script has them as globals. The origin is at the bottom
-- left, and a setter called bare is a getter.

---Replaces every pixel. A color, (grey), (grey, a), (r, g, b) or (r, g, b, a), from 0 to 255.
---@param r color|number
---@param g? number
---@param b? number
---@param a? number
function background(r, g, b, a) end

---A color, (grey), (grey, a), (r, g, b) or (r, g, b, a), from 0 to 255.
---@param r? color|number
---@param g? number
---@param b? number
---@param a? number
---@return integer r
---@return integer g
---@return integer b
---@return integer a
function fill(r, g, b, a) end

---A color, (grey), (grey, a), (r, g, b) or (r, g, b, a), from 0 to 255.
---@param r? color|number
---@param g? number
---@param b? number
---@param a? number
---@return integer r
---@return integer g
---@return integer b
---@return integer a
function stroke(r, g, b, a) end

---A color, (grey), (grey, a), (r, g, b) or (r, g, b, a), from 0 to 255.
---@param r? color|number
---@param g? number
---@param b? number
---@param a? number
---@return integer r
---@return integer g
---@return integer b
---@return integer a
function tint(r, g, b, a) end

function noFill() end

function noStroke() end

function noTint() end

function pushStyle() end

function popStyle() end

function resetStyle() end

function pushMatrix() end

function popMatrix() end

function resetMatrix() end

---@param width? number
---@return number
function strokeWidth(width) end

---@param name? string a fontconfig pattern, such as "DejaVu Sans:bold"
---@return string
function font(name) end

---@param size? number
---@return number
function fontSize(size) end

---@param width? number 0 for no wrapping
---@return number
function textWrapWidth(width) end

---@param mode? integer CORNER, CORNERS, CENTER or RADIUS
---@return integer
function rectMode(mode) end

---@param mode? integer CORNER, CORNERS, CENTER or RADIUS
---@return integer
function ellipseMode(mode) end

---@param mode? integer CORNER, CORNERS, CENTER or RADIUS
---@return integer
function spriteMode(mode) end

---@param mode? integer CORNER or CENTER
---@return integer
function textMode(mode) end

---@param align? integer LEFT, CENTER or RIGHT
---@return integer
function textAlign(align) end

---@param x number
---@param y number
function translate(x, y) end

---@param x number
---@param y? number
function scale(x, y) end

---@param degrees number anticlockwise
function rotate(degrees) end

---The outline lies inside the bounds.
---@param x number
---@param y number
---@param width number
---@param height? number
---@param cornerRadius? number
function rect(x, y, width, height, cornerRadius) end

---@param x number
---@param y number
---@param width number
---@param height? number
function ellipse(x, y, width, height) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
function line(x1, y1, x2, y2) end

---A negative width mirrors it.
---@param image Image
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function sprite(image, x, y, width, height) end

---@param image Image
---@return number width
---@return number height
function spriteSize(image) end

---In the fill colour.
---@param words string|number
---@param x? number
---@param y? number
function text(words, x, y) end

---@param words string|number
---@return number width
---@return number height
function textSize(words) end
