-- The style's setters, each of which is a getter when it is called bare.
local check = require("codea.api.check")
local colors = require("codea.api.color")
local pen = require("codea.api.pen")
local run = require("codea.api.run")

local globals = run.globals

local CONSTANTS = {
    { "CORNER", "CORNERS", "CENTER", "RADIUS" },
    { "LEFT", "RIGHT" },
    { "ROUND", "SQUARE", "PROJECT" },
    { "NORMAL", "ADDITIVE", "MULTIPLY" },
    { "ADD", "SUBTRACT", "REVERSE_SUBTRACT", "MIN", "MAX" },
    {
        "ZERO",
        "ONE",
        "SRC_COLOR",
        "ONE_MINUS_SRC_COLOR",
        "DST_COLOR",
        "ONE_MINUS_DST_COLOR",
        "SRC_ALPHA",
        "ONE_MINUS_SRC_ALPHA",
        "DST_ALPHA",
        "ONE_MINUS_DST_ALPHA",
        "SRC_ALPHA_SATURATE",
    },
}
for _, names in ipairs(CONSTANTS) do
    for index, name in ipairs(names) do
        globals[name] = index - 1
    end
end

for _, name in ipairs({ "fill", "stroke", "tint" }) do
    globals[name] = function(r, g, b, a)
        if r == nil then
            return colors.unpack(pen.style[name])
        end
        pen.style[name] = colors.pack(name, r, g, b, a)
    end
end

for _, name in ipairs({ "strokeWidth", "pointSize", "fontSize", "textWrapWidth" }) do
    globals[name] = function(size)
        if size == nil then
            return pen.style[name]
        end
        pen.style[name] = check.within(check.number(size, 1, name), 0, 1e9)
    end
end

local HIGHEST = { rectMode = 3, ellipseMode = 3, spriteMode = 3, textMode = 3 }
HIGHEST.textAlign, HIGHEST.lineCapMode = 2, 2
for name, highest in pairs(HIGHEST) do
    globals[name] = function(mode)
        if mode == nil then
            return pen.style[name]
        end
        mode = check.whole(mode, 1, name)
        pen.style[name] = mode >= 0 and mode <= highest and mode or pen.style[name]
    end
end

function globals.font(name)
    if name == nil then
        return pen.style.font
    end
    pen.style.font = check.text(name, 1, "font")
end

function globals.noFill()
    pen.style.fill = 0
end

function globals.noStroke()
    pen.style.strokeWidth = 0
end

function globals.noTint()
    pen.style.tint = colors.WHITE
end

function globals.smooth()
    pen.style.isSmooth = true
end

function globals.noSmooth()
    pen.style.isSmooth = false
end

local ONE, SOURCE_ALPHA, LAST_FACTOR, LAST_EQUATION = 1, 6, 10, 4
local FACTORS_OF_MODE = { [0] = { 1, 7, 1, 7 }, { 1, 1, 1, 1 }, { 4, 7, 1, 7 } }

---@param highest integer
---@param name string
---@return integer[]
local function codesOf(highest, name, ...)
    local codes = {}
    for position, code in ipairs({ ... }) do
        codes[position] = check.whole(code, position, name)
        if codes[position] < 0 or codes[position] > highest then
            check.refuse(code, position, name, "one of its constants")
        end
    end
    return codes
end

function globals.blendMode(first, second, ...)
    local style = pen.style
    if first == nil then
        return table.unpack(style.blendMode)
    end
    local codes =
        codesOf(second and LAST_FACTOR or #FACTORS_OF_MODE, "blendMode", first, second, ...)
    local source, target, sourceAlpha, targetAlpha =
        table.unpack(second and codes or FACTORS_OF_MODE[codes[1]])
    source = source == SOURCE_ALPHA and ONE or source -- colours already carry their alpha
    local colorEquation, alphaEquation = style.blend[3], style.blend[6]
    style.blendMode = codes
    style.blend = {
        source,
        target,
        colorEquation,
        sourceAlpha or source,
        targetAlpha or target,
        alphaEquation,
    }
end

function globals.blendEquation(first, second)
    local blend = { table.unpack(pen.style.blend) }
    if first == nil then
        return blend[3], blend[6]
    end
    blend[3], blend[6] =
        table.unpack(codesOf(LAST_EQUATION, "blendEquation", first, second or first))
    pen.style.blend = blend
end

-- Popped styles, to be used again.
local spares = {}

function globals.pushStyle()
    local styles = pen.styles
    if #styles == pen.DEEPEST_STACK then
        error(("%d styles are pushed; is a popStyle missing?"):format(#styles), 0)
    end
    local style, copy = pen.style, table.remove(spares) or {}
    for name, value in next, style do
        copy[name] = value
    end
    styles[#styles + 1], pen.style = style, copy
end

function globals.popStyle()
    local beneath = table.remove(pen.styles)
    if beneath then
        spares[#spares + 1], pen.style = pen.style, beneath
    end
end

function globals.resetStyle()
    pen.style = pen.defaultStyle()
end
