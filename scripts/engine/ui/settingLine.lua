-- One line of the settings file, as a person may have typed it.
local keyNamed = require("engine.ui.keyNamed")
local lists = require("engine.base.lists")
local spelling = require("engine.base.spelling")
local texts = require("engine.base.texts")

---@class SettingLine
---@field setting? Setting
---@field key? string in place of a setting
---@field option? string likewise, the full name of a setting of content's
---@field value any a number, a boolean, the name of a key's action, or an option
---@field comment? string with its mark

local settingLine = {}

local LONGEST_LINE, MOST_MARKS_TRIED = 1000, 4
local COMMENT_MARKS = { "#", ";", "--", "//" }
local SWITCHES = { on = true, yes = true, off = false, no = false }
SWITCHES["true"], SWITCHES["false"], SWITCHES["1"], SWITCHES["0"] = true, false, true, false

---@param word string
---@return string
local function unquoted(word)
    return word:match('^"(.+)"$') or word:match("^'(.+)'$") or word
end

---An = or a : may stand on either side of the key's name, and may also be that name.
---@param rest string what follows "key"
---@return SettingLine? entry
---@return string? complaint
local function parseKey(rest)
    local written, action = rest:match("^(.*[%s=:])([\"']?%a[%a-]*[\"']?)$")
    if not written then
        return nil, "expected 'key NAME ACTION'"
    end
    written = texts.trim(written)
    local after = written:match("^[=:]%s*(.+)$") or written
    local before = written:match("^(.-%S)%s*[=:]$") or written
    local between = after:match("^(.-%S)%s*[=:]$") or after
    for _, name in ipairs({ written, after, before, between }) do
        local key = keyNamed(unquoted(name))
        if key then
            return { key = key, value = unquoted(action):lower() }
        end
    end
    return nil, ("there is no key named '%s'"):format(between)
end

---@param line string without a comment
---@param known Setting[]
---@return SettingLine? entry
---@return string? complaint
local function parseEntry(line, known)
    local name, rest = line:match("^([%w_-]*)%s*(.*)$")
    local names = lists.map(known, function(setting)
        return setting.name
    end)
    local setting = known[lists.indexOf(names, name:lower())]
    if name:lower() == "key" then
        return parseKey(rest)
    elseif name:lower() == "option" then
        local id, word = rest:match("^[=:]?%s*([%w_]+:?[%w_]+)[%s=:]+(%S+)$")
        local entry = id and { option = id, value = unquoted(word):lower() }
        return entry, "expected 'option MOD:NAME WORD'"
    elseif not setting then
        return nil, spelling.unknown("setting", line:match("^[^%s=:]*"), names)
    end
    local word = unquoted(rest:match("^[=:]?%s*(.*)$"))
    if setting.steps then
        local number = tonumber(word:match("^(%-?[%d.]+)%s*%%?$") or "")
        return number and { setting = setting, value = number }, name .. " must be a number"
    end
    local isOn = SWITCHES[word:lower()]
    return isOn ~= nil and { setting = setting, value = isOn } or nil, name .. " must be on or off"
end

---@param line string
---@param position integer
---@return boolean
local function isCommentAt(line, position)
    return lists.find(COMMENT_MARKS, function(mark)
        return line:sub(position, position + #mark - 1) == mark
    end) ~= nil
end

---A comment's mark may also be a key's name, so the comment starts after the first whole entry.
---@param line string trimmed
---@param known Setting[]
---@return SettingLine? entry
---@return string? complaint why there is none; nil for a comment
function settingLine.parse(line, known)
    if isCommentAt(line, 1) then
        return nil
    elseif #line > LONGEST_LINE then
        return nil, "this line is too long"
    end
    local complaints = {}
    for position = 2, #line + 1 do
        if #complaints < MOST_MARKS_TRIED and (position > #line or isCommentAt(line, position)) then
            local entry, complaint = parseEntry(texts.trim(line:sub(1, position - 1)), known)
            if entry then
                entry.comment = position <= #line and line:sub(position) or nil
                return entry
            end
            table.insert(complaints, complaint)
        end
    end
    return nil, complaints[1]
end

return settingLine
