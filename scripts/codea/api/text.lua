-- Text. A line is as high as one of Helvetica on iOS, whatever the font, so layouts hold.
local check = require("codea.api.check")
local makeRoom = require("codea.api.makeRoom")
local paint = require("engine.paint")
local pen = require("codea.api.pen")
local run = require("codea.api.run")
local texts = require("engine.base.texts")
local typefaces = require("codea.api.typefaces")

local globals = run.globals

local ASCENT, DESCENT = 0.92, 0.23
local SMALLEST_MEASURED, LARGEST_RENDERED = 8, 200
local SHARE_OF_SLACK = { [0] = 0, 1, 0.5 }
local CORNER, CENTER = 0, 2
-- In bytes, roughly. Past it the cache starts again.
local CACHE_SIZE, PIECE_COST = 24 << 20, 1000

---@class TextPiece
---@field font string
---@field text string
---@field x number
---@field baseline number below the top
---@field width number
---@field rendered table<integer, table> by size

---@class TextLayout
---@field width number
---@field height number
---@field pieces TextPiece[]

---@type table<string, TextLayout>
local layouts, cached = {}, 0

---@param size number
---@return integer
local function pixelSize(size, least)
    return math.floor(check.within(size + 0.5, least, LARGEST_RENDERED))
end

---@param pattern string
---@param size number
---@param line string
---@return number width
---@return TextPiece[] pieces
local function setLine(pattern, size, line)
    local pieces, x = typefaces.piecesOf(pattern, line), 0
    local pixels = pixelSize(size, SMALLEST_MEASURED)
    for _, piece in ipairs(pieces) do
        local width, ascent, descent = paint.measureText(piece.font, pixels, piece.text)
        -- An emoji font has one size, whichever is asked for.
        local unit = math.min(size / pixels, 1.5 * size / math.max(1, ascent + descent))
        piece.x, piece.width, piece.rendered = x, width * unit, {}
        x = x + piece.width
    end
    return x, pieces
end

---Breaks at spaces, and within a word only if it is too long for a line of its own.
---@param paragraph string
---@param fits fun(line: string): boolean
---@param lines string[] to add to
local function wrapInto(paragraph, fits, lines)
    local line = ""
    for spaces, word in paragraph:gmatch("( *)([^ ]+)") do
        if fits(line .. spaces .. word) then
            line = line .. spaces .. word
        else
            lines[#lines + 1], line = line ~= "" and line or nil, ""
            for character in word:gmatch(fits(word) and ".+" or utf8.charpattern) do
                if line ~= "" and not fits(line .. character) then
                    lines[#lines + 1], line = line, ""
                end
                line = line .. character
            end
        end
    end
    lines[#lines + 1] = line
end

---@param words string
---@param style PenStyle
---@return TextLayout
local function layOut(words, style)
    local pattern, size = typefaces.patternFor(style.font), style.fontSize
    local function fits(line)
        return setLine(pattern, size, line) <= style.textWrapWidth
    end
    local lines = {}
    for _, paragraph in ipairs(texts.lines((words:gsub("\t", "    "):gsub("\n$", "")))) do
        if style.textWrapWidth > 0 and not fits(paragraph) then
            wrapInto(paragraph, fits, lines)
        else
            lines[#lines + 1] = paragraph
        end
    end
    local lineHeight = (ASCENT + DESCENT) * size
    lineHeight = size >= SMALLEST_MEASURED and math.ceil(lineHeight) or lineHeight
    local layout, set = { width = 0, height = #lines * lineHeight, pieces = {} }, {}
    for number, line in ipairs(lines) do
        set[number] = { setLine(pattern, size, line) }
        layout.width = math.max(layout.width, set[number][1])
    end
    for number, line in ipairs(set) do
        for _, piece in ipairs(line[2]) do
            piece.x = piece.x + (layout.width - line[1]) * SHARE_OF_SLACK[style.textAlign]
            piece.baseline = (number - 1) * lineHeight + ASCENT * size
            table.insert(layout.pieces, piece)
        end
    end
    return layout
end

---@param words any
---@param name string
---@return TextLayout
local function layoutOf(words, name)
    local style = pen.style
    words = check.text(words, 1, name)
    local key = string.pack(
        "nnBs",
        style.fontSize,
        style.textWrapWidth,
        style.textAlign,
        style.font
    ) .. words
    if cached > CACHE_SIZE then
        layouts, cached = {}, 0
        collectgarbage()
    end
    if not layouts[key] then
        layouts[key] = layOut(words, style)
        cached = cached + #key + (1 + #layouts[key].pieces) * PIECE_COST
    end
    return layouts[key]
end

---@param piece TextPiece
---@param pixels integer
---@return { bitmap?: Bitmap, ascent: number, height: number } in points
local function rendered(piece, pixels)
    if not piece.rendered[pixels] then
        makeRoom()
        local bitmap = paint.renderText(piece.font, pixels, piece.text)
        local ascent = typefaces.ascentOf(piece, pixels)
        local made = { bitmap = bitmap }
        if bitmap then
            local width, height = bitmap:size()
            made.ascent, made.height = ascent * piece.width / width, height * piece.width / width
            cached = cached + 4 * width * height
        end
        piece.rendered[pixels] = made
    end
    return piece.rendered[pixels]
end

function globals.text(words, x, y)
    local layout, style = layoutOf(words, "text"), pen.style
    if type(x) == "table" then
        x, y = x.x, x.y
    end
    x, y = check.four("text", 2, x or 0, y or 0, 0, 0)
    local mode = style.textMode == CENTER and CENTER or CORNER
    x, y = pen.box(mode, x, y, layout.width, layout.height)
    if not check.areFinite(x, y, layout.width, layout.height) then
        return
    end
    local target, magnification = pen.ready()
    local pixels = pixelSize(style.fontSize * magnification, SMALLEST_MEASURED)
    for _, piece in ipairs(layout.pieces) do
        local made = rendered(piece, pixels)
        if made.bitmap then
            local bottom = y + layout.height - piece.baseline + made.ascent - made.height
            target:picture(made.bitmap, x + piece.x, bottom, piece.width, made.height, style.fill)
        end
    end
end

function globals.textSize(words)
    local layout = layoutOf(words, "textSize")
    return math.ceil(layout.width), math.ceil(layout.height)
end

function globals.fontMetrics()
    local size = pen.style.fontSize
    return {
        size = size,
        ascent = ASCENT * size,
        descent = DESCENT * size,
        leading = 0,
        xHeight = 0.52 * size,
        capHeight = 0.72 * size,
        underlinePosition = -0.08 * size,
        underlineThickness = 0.05 * size,
        slantAngle = 0,
    }
end
