-- The look of the interface, and the few drawing helpers that every screen uses. Screens draw
-- in units that scale with the window, and have at least 1100 by 700 of them, or 880 by 560 with
-- the largest text. In a small window, or under a finger, the layout is compact instead: a unit is
-- at least a point, and screens make do with as few as 320 by 560, either way up.
local squeeze = require("engine.ui.squeeze")

local ui = {
    width = 0,
    height = 0,
    ---Points to a unit.
    scale = 1,
    isCompact = false,
    ---Compact, and shaped like a phone that is upright.
    isNarrow = false,
    ---Compact, and shaped like a phone on its side.
    isShort = false,
    ---Narrow or short.
    isPhone = false,
    ---@type boolean? whether the last input was a finger; nil before there has been any
    usesFingers = nil,
    ---Whether to speak of taps, and leave out the keys.
    isTouch = false,
    ---The least side of a control in a compact layout.
    FINGER = 44,
    ---The fitting scale under which the layout is compact.
    compactBelow = 0.8,
}

local LEAST_WIDTH, LEAST_HEIGHT = 1100, 700
local LEAST_SHORT_SIDE, LEAST_LONG_SIDE, SHORTEST_UNSHRUNK = 320, 560, 292
local NARROW, SHORT = 600, 500
local LEAST_TEXT_POINTS = 12

ui.colors = {
    night = color(10, 8, 16),
    veil = color(8, 6, 14, 190),
    panel = color(26, 21, 38, 232),
    solid = color(26, 21, 38),
    edge = color(92, 78, 120),
    button = color(52, 43, 76, 236),
    chosen = color(104, 66, 134),
    text = color(240, 234, 246),
    quiet = color(178, 168, 196),
    good = color(150, 232, 150),
    bad = color(255, 138, 128),
    loud = color(255, 207, 74),
    speech = color(255, 226, 190),
    hint = color(150, 214, 255),
    health = color(224, 66, 96),
    shadow = color(12, 8, 18),
}

local FONTS = {
    plain = "DejaVu Sans",
    bold = "DejaVu Sans:bold",
    title = "DejaVu Serif:bold",
    serif = "DejaVu Serif",
    code = "DejaVu Sans Mono",
}

---@class Area
---@field x number the lower left corner
---@field y number
---@field width number
---@field height number

---@class Lettering
---@field size? number
---@field font? "plain"|"bold"|"title"|"serif"|"code"
---@field color? color
---@field alpha? number 0 to 1
---@field align? integer LEFT, CENTER or RIGHT of the position
---@field wrap? number
---@field within? number the most width; longer text is made smaller, or in the end cut short
---@field hangs? boolean the position is the text's top, not its middle
---@field shadow? boolean

---@return number scale at which the least number of units fills the window
function ui.fittingScale()
    return math.min(WIDTH / LEAST_WIDTH, HEIGHT / LEAST_HEIGHT)
end

---@return number scale one that grows more slowly than the window, so that a larger one shows more
function ui.modestScale()
    return math.min(ui.fittingScale(), math.sqrt(ui.fittingScale()))
end

---Larger text takes what room there is, and smaller text is not had at all.
---@param magnification number
---@return number
local function compactScale(magnification)
    local short, long = math.min(WIDTH, HEIGHT), math.max(WIDTH, HEIGHT)
    local wanted = math.max(1, ui.modestScale()) * magnification
    local roomy = math.max(1, math.min(wanted, short / LEAST_SHORT_SIDE, long / LEAST_LONG_SIDE))
    return math.min(roomy, short / SHORTEST_UNSHRUNK, long / LEAST_LONG_SIDE)
end

---@param magnification number 1 for the usual
---@param showsMore? boolean in a larger window, as well as showing it larger
function ui.beginFrame(magnification, showsMore)
    ui.isCompact = ui.usesFingers or ui.fittingScale() < ui.compactBelow
    ui.isTouch = ui.isCompact and ui.usesFingers ~= false
    ui.scale = ui.isCompact and compactScale(magnification)
        or (showsMore and ui.modestScale() or ui.fittingScale()) * magnification
    ui.width, ui.height = WIDTH / ui.scale, HEIGHT / ui.scale
    ui.isShort = ui.isCompact and ui.height < SHORT
    ui.isNarrow = ui.isCompact and ui.width < NARROW and not ui.isShort
    ui.isPhone = ui.isShort or ui.isNarrow
    background(ui.colors.night)
    scale(ui.scale)
end

---@param x number
---@param y number
---@param width number
---@param height number
---@return Area
function ui.area(x, y, width, height)
    return { x = x, y = y, width = width, height = height }
end

---@param width number
---@param height number
---@return Area
function ui.centered(width, height)
    return ui.area((ui.width - width) / 2, (ui.height - height) / 2, width, height)
end

---@param area Area
---@param point vec2
---@return boolean
function ui.contains(area, point)
    local across, up = point.x - area.x, point.y - area.y
    return across >= 0 and up >= 0 and across <= area.width and up <= area.height
end

---@param a Area
---@param b Area
---@return boolean
function ui.overlap(a, b)
    return a.x < b.x + b.width
        and b.x < a.x + a.width
        and a.y < b.y + b.height
        and b.y < a.y + a.height
end

---@param shade color
---@param alpha? number 0 to 1
function ui.fill(shade, alpha)
    fill(shade.r, shade.g, shade.b, shade.a * (alpha or 1))
end

---@param area Area
---@param shade? color
---@param edge? color
function ui.panel(area, shade, edge)
    fill(shade or ui.colors.panel)
    stroke(edge or ui.colors.edge)
    strokeWidth(1.5)
    rect(area.x, area.y, area.width, area.height, 10)
    noStroke()
end

---Dims whatever is already drawn.
function ui.veil()
    fill(ui.colors.veil)
    rect(0, 0, ui.width, ui.height)
end

---@param words string
---@param lettering Lettering
---@return string words changed if they would not fit
local function setStyle(words, lettering)
    local size, within = lettering.size or 16, lettering.within
    font(FONTS[lettering.font or "plain"])
    fontSize(size)
    textWrapWidth(lettering.wrap or 0)
    if lettering.wrap and textSize(words) > lettering.wrap + 1 then
        return squeeze.breakWords(words, lettering.wrap)
    end
    local width = within and textSize(words)
    if not within or width <= within then
        return words
    end
    local fitting = math.floor(size * within / width)
    local least = ui.isCompact and math.min(size, LEAST_TEXT_POINTS / ui.scale) or 1
    fontSize(math.max(least, fitting))
    return fitting < least and squeeze.cut(words, within + 1) or words
end

---@param words string
---@param lettering Lettering
---@return number width
---@return number height
function ui.measure(words, lettering)
    return textSize(setStyle(words, lettering))
end

---@param words string
---@param x number
---@param y number
---@param lettering Lettering
---@return number width
---@return number height
function ui.label(words, x, y, lettering)
    words = setStyle(words, lettering)
    local width, height = textSize(words)
    local align = lettering.align or LEFT
    x = x + (align == LEFT and width / 2 or align == RIGHT and -width / 2 or 0)
    y = y - (lettering.hangs and height / 2 or 0)
    textAlign(align)
    if lettering.shadow then
        ui.fill(ui.colors.shadow, lettering.alpha)
        text(words, x + 1.5, y - 1.5)
        text(words, x - 1, y + 1)
    end
    ui.fill(lettering.color or ui.colors.text, lettering.alpha)
    text(words, x, y)
    return width, height
end

---@param area Area
---@param share number 0 to 1
---@param shade color
function ui.bar(area, share, shade)
    local radius = area.height / 2
    fill(ui.colors.shadow)
    rect(area.x - 1, area.y - 1, area.width + 2, area.height + 2, radius + 1)
    fill(shade)
    rect(area.x, area.y, area.width * share, area.height, radius)
end

return ui
