-- Finds the system's nearest font to one of iOS's, and to each character that it lacks.
local paint = require("engine.paint")

local typefaces = {}

local FAMILIES = {
    { "Courier", "courier menlo monaco mono inconsolata code consol" },
    { "Times", "times georgia baskerville palatino didot bodoni cochin hoefler typewriter" },
    { "Times", "copperplate academy iowan charter clarendon rockwell mincho zapfino snell" },
}
local PROBE_SIZE, MOST_CHARACTERS = 17, 32
local INVISIBLE = { ["\u{FE0E}"] = true, ["\u{FE0F}"] = true, ["\u{200D}"] = true }

---@param name string in lower case
---@return string
local function familyLike(name)
    for _, family in ipairs(FAMILIES) do
        for clue in family[2]:gmatch("%a+") do
            if name:find(clue, 1, true) then
                return family[1]
            end
        end
    end
    return name:find("condensed") and "Arial Narrow" or "Helvetica"
end

---@param name string such as "Futura-CondensedExtraBold"
---@return string pattern for fontconfig
function typefaces.patternFor(name)
    local lower = name:lower()
    local isBold = lower:find("bold") or lower:find("black") or lower:find("heavy")
    local isItalic = lower:find("italic") or lower:find("oblique")
    return ("%s,%s%s%s"):format(
        name:match("^[%a ]+") and name:match("^[%a ]+"):sub(1, 30) or "Helvetica",
        familyLike(lower),
        isBold and ":bold" or "",
        isItalic and ":italic" or ""
    )
end

---@param pattern string
---@param character string
---@return string pattern of a font that has it
local function fontWith(pattern, character)
    local code = #character > 1 and utf8.len(character) == 1 and utf8.codepoint(character)
    if not code or paint.glyphTop(pattern, PROBE_SIZE, code) then
        return pattern
    end
    return (":charset=%x"):format(code)
end

---A rendered piece grows upward to hold a glyph that is taller than its font, such as É.
---@param piece TextPiece
---@param size integer
---@return integer pixels from its top to its baseline
function typefaces.ascentOf(piece, size)
    local _, ascent = paint.measureText(piece.font, size, "")
    for _, code in utf8.codes(utf8.len(piece.text) and piece.text or "") do
        ascent = math.max(ascent, paint.glyphTop(piece.font, size, code) or 0)
    end
    return ascent
end

---Splits a line into pieces that are short enough to render, each in one font.
---@param pattern string
---@param line string
---@return TextPiece[] pieces with only their font and text
function typefaces.piecesOf(pattern, line)
    local pieces, count = {}, 0
    for character in line:gmatch("[\1-\127\194-\244][\128-\191]?[\128-\191]?[\128-\191]?") do
        local font = not INVISIBLE[character] and fontWith(pattern, character)
        local last = pieces[#pieces]
        if font and last and last.font == font and count < MOST_CHARACTERS then
            last.text, count = last.text .. character, count + 1
        elseif font then
            pieces[#pieces + 1], count = { font = font, text = character }, 1
        end
    end
    return pieces
end

return typefaces
