-- Reads an `--input` file: one event a line, for a given frame.
local Fault = require("engine.base.Fault")
local characters = require("engine.base.characters")
local keyNamed = require("engine.ui.keyNamed")
local lists = require("engine.base.lists")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

local inputScript = {}

local LARGEST_FILE, LONGEST_EVENT = 16 << 20, 200
local FARTHEST_TOUCH = 1e6
local FORMS = "expected 'FRAME key NAME down|up' or 'FRAME touch X Y began|moved|ended', "
    .. "or 'FRAME mouse X Y over|right|up|down' or 'FRAME drop PATH'"
local TOUCHES = { began = "began", moved = "moved", ended = "ended" }
local MOUSE_KINDS = { over = "hover", right = "rightClick", up = "wheel", down = "wheel" }

---@param details string
---@return Input[]? inputs
---@return string? complaint
local function parseKey(details)
    local written, state = details:match("^(.*%S)%s+(%a+)$")
    state = state and state:lower()
    if state ~= "down" and state ~= "up" then
        return nil, FORMS
    end
    local name = keyNamed(written)
    -- A symbol that needs Shift has no key of its own, and is only typed.
    local symbol = name == "Space" and " " or name or written
    local isSymbol = utf8.len(symbol) == 1
    if not (name or isSymbol) then
        local complaint =
            "SDL has no key named '%s'; its names are like Left, A, Enter and Keypad 8"
        return nil, complaint:format(written)
    end
    local inputs = { name and { kind = state, text = name } }
    if isSymbol and state == "down" then
        inputs[#inputs + 1] = { kind = "text", text = symbol:lower() }
    end
    return inputs
end

---@param details string
---@param kinds table<string, PointerKind> by the last word
---@return Input[]? inputs
local function parsePointer(details, kinds)
    local xText, yText, state = details:lower():match("^(%S+)%s+(%S+)%s+(%a+)$")
    local x, y = tonumber(xText or ""), tonumber(yText or "")
    local isPlace = x and y and math.abs(x) <= FARTHEST_TOUCH and math.abs(y) <= FARTHEST_TOUCH
    if isPlace and kinds[state] == "wheel" then
        return {
            { kind = "hover", x = x, y = y },
            { kind = "wheel", y = state == "up" and 1 or -1 },
        }
    end
    return isPlace and kinds[state] and { { kind = kinds[state], x = x, y = y } } or nil
end

local PARSERS = {
    key = parseKey,
    drop = function(path)
        return { { kind = "drop", text = path } }
    end,
    touch = function(details)
        return parsePointer(details, TOUCHES)
    end,
    mouse = function(details)
        return parsePointer(details, MOUSE_KINDS)
    end,
}

---A # may also be a key, so only one that follows a whole event starts a comment.
---@param line string
---@return string event
local function withoutComment(line)
    if line:find("^#") then
        return ""
    end
    for word, ending in line:gmatch("%s(%a+)()%s*#") do
        if TOUCHES[word:lower()] or MOUSE_KINDS[word:lower()] then
            return line:sub(1, ending - 1)
        end
    end
    return line
end

---@param event string
---@param place Place
---@return integer frame
---@return Input[] inputs
local function parseEvent(event, place)
    local stray = not utf8.len(event) and event or event:match("[\0-\8\14-\31\127]")
    if stray then
        error(Fault("this line has " .. characters.describe(stray), place))
    end
    local digits, kind, details = event:match("^(%d+)%s+(%a+)%s+(.*)$")
    local parse, frame = kind and PARSERS[kind:lower()], math.tointeger(tonumber(digits or ""))
    if not (parse and frame and #event <= LONGEST_EVENT) then
        error(Fault(FORMS, place))
    end
    local inputs, complaint = parse(details)
    return math.max(frame, 1), inputs or error(Fault(complaint or FORMS, place))
end

---Blank lines and comments are skipped. A faulty line raises a Fault.
---@param text string
---@param file string for messages
---@return table<integer, Input[]> byFrame frame 0 counts as frame 1
---@return integer lastFrame
function inputScript.parse(text, file)
    local byFrame, lastFrame = {}, 0
    for number, line in ipairs(texts.lines(texts.fromFile(text, file))) do
        local event = withoutComment(texts.trim((line:gsub("\u{A0}", " "))))
        if event ~= "" then
            local frame, inputs = parseEvent(event, { file = file, line = number })
            byFrame[frame] = lists.extend(byFrame[frame] or {}, inputs)
            lastFrame = math.max(lastFrame, frame)
        end
    end
    return byFrame, lastFrame
end

---@param path string
---@return table<integer, Input[]> byFrame
---@return integer lastFrame
function inputScript.read(path)
    local text, reason = storage.read(path, LARGEST_FILE)
    return inputScript.parse(text or error(Fault(reason --[[@as string]])), path)
end

return inputScript
