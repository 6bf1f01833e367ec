-- Text as people save it.
local texts = {}

local BYTE_ORDER_MARK = "\u{FEFF}"

---@param bytes string
---@return string text without a byte-order mark
function texts.unmarked(bytes)
    local length = #BYTE_ORDER_MARK
    return bytes:sub(1, length) == BYTE_ORDER_MARK and bytes:sub(length + 1) or bytes
end

---Drops a byte-order mark. UTF-16 and rich text are errors that say so.
---@param bytes string
---@param file string for the message
---@return string
function texts.fromFile(bytes, file)
    if bytes:find("^\255\254") or bytes:find("^\254\255") or bytes:sub(1, 2):find("\0") then
        error(("%s:1: this file is UTF-16; save it as UTF-8"):format(file), 0)
    elseif bytes:find("^{\\rtf") then
        error(("%s:1: this file is rich text; save it as plain text"):format(file), 0)
    end
    return texts.unmarked(bytes)
end

---@param text string with any sort of line ending
---@return string
function texts.withNewlines(text)
    -- A plain search is many times faster than a pattern, and seldom finds anything.
    return text:find("\r", 1, true) and text:gsub("\r\n?", "\n") or text
end

---@param text string with any sort of line ending
---@return string[]
function texts.lines(text)
    local lines = {}
    for line in (texts.withNewlines(text) .. "\n"):gmatch("([^\n]*)\n") do
        lines[#lines + 1] = line
    end
    return lines
end

---@param text string
---@return string
function texts.trim(text)
    local first = text:find("%S")
    return first and text:match(".*%S", first) or ""
end

---@param text string
---@return string
function texts.capitalised(text)
    return (text:gsub("^%l", string.upper))
end

---@param words string
---@param most integer characters
---@return string line
function texts.shortened(words, most)
    local line = words:sub(1, 4 * most):gsub("%c", " ")
    local cut = utf8.len(line) and utf8.offset(line, most + 1) or most + 1
    return cut <= #line and line:sub(1, cut - 1) .. "…" or line
end

---@param word string
---@return string word as a person would type it into a shell
function texts.shellWord(word)
    return word:find("[^%w/._-]") and "'" .. word:gsub("'", "'\\''") .. "'" or word
end

---@param count integer
---@param noun string
---@return string words such as "1 turn" or "2 turns"
function texts.counted(count, noun)
    return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

---A picture's characters in reading order. Cells count from 0 at the bottom left.
---@param rows string[] the top one first
---@return { symbol: string, x: integer, y: integer }[]
function texts.cells(rows)
    local cells = {}
    for index, row in ipairs(rows) do
        local x = 0
        for symbol in row:gmatch(utf8.charpattern) do
            cells[#cells + 1] = { symbol = symbol, x = x, y = #rows - index }
            x = x + 1
        end
    end
    return cells
end

return texts
