local Fault = require("engine.base.Fault")
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
local printable = require("engine.base.printable")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

---One line of a recording's body.
---@class RecordedEntry
---@field number integer how many commands have been given by its end
---@field hash? string of the state after it; none if a script failed
---@field command string or, for a note, what follows its name
---@field note? string a line that is no command: "begin", "state" or "content"
---@field line integer

---A place in the text, between two entries.
---@class Cursor
---@field position integer
---@field line integer of the entry before
---@field number integer

---A recording as read from a file. Entries are parsed as they are asked for, so a long one takes
---no more memory than its text.
---@class Recording
---@field path string
---@field version integer of the format
---@field facts table<string, string> the heading's
---@field first Cursor
---@field last Cursor after the last sound entry
---@field lastHash? string
---@field firstFailure? RecordedEntry the first in which a script failed
---@field contents string[] each fingerprint that it was played with, with its mods' ids
---@field damage? Fault what is wrong with the line after `last`
---@field private text string
---@field private latest { cursor: Cursor?, entry: RecordedEntry?, after: Cursor? }
---@field private hold integer
---@overload fun(text: string, path: string): Recording
local Recording = class()

Recording.VERSION = 1
Recording.LARGEST_FILE = 64 << 20

local LONGEST_HOLD, LONGEST_COMMAND, MOST_HEADING_LINES, MOST_CONTENTS = 3600, 1000, 200, 1000

---@param digits string?
---@return integer?
local function wholeNumber(digits)
    return digits and digits:find("^%d+$") and math.tointeger(tonumber(digits)) or nil
end

---Release 0.1 recorded control characters too, so reading is more lenient than this.
---@param command string
---@return boolean whether a line can hold it, and give it back unchanged
function Recording.canHold(command)
    local isOneLine = printable(command) == command and not command:find("%c")
    return isOneLine and #command <= LONGEST_COMMAND and command:find("^[^! ]") ~= nil
end

---A web page turns spaces into no-break ones. Those that a player typed come later in the line.
---@param line string
---@return string
local function withPlainSpaces(line)
    return line:find("^[%w-]*\u{A0}") and line:gsub("\u{A0}", " ") or line
end

---Skips blank lines and comments.
---@private
---@param cursor Cursor
---@return string? line
---@return Cursor after
function Recording:lineAfter(cursor)
    local position, count = cursor.position, cursor.line
    while position <= #self.text do
        local ending = self.text:find("\n", position, true) or #self.text + 1
        local line = texts.trim(withPlainSpaces(self.text:sub(position, ending - 1)))
        position, count = ending + 1, count + 1
        if line ~= "" and not line:find("^#") then
            return line, { position = position, line = count, number = cursor.number }
        end
    end
    return nil, cursor
end

---@private
function Recording:readHeading()
    local line, cursor = self:lineAfter({ position = 1, line = 0, number = 0 })
    local format, version = (line or ""):match("^undercroft%-(%a+)%s+(%d+)")
    self.version = wholeNumber(version) or 0
    if format == "save" then
        error(Fault(self.path .. ": this is a save; its recording has the same name, beside it"))
    elseif self.version == 0 or (format ~= "recording" and format ~= "journal") then
        error(Fault(self.path .. ": not an Undercroft recording"))
    end

    self.facts = { game = games.default }
    for _ = 1, MOST_HEADING_LINES do
        self.first = cursor
        line, cursor = self:lineAfter(cursor)
        if not (line and line:find("^%a")) then
            break
        end
        local name, value = line:sub(1, LONGEST_COMMAND):match("^([^%s=:]+)[%s=:]*([^#]*)")
        self.facts[name:lower()] = texts.trim((value:gsub("%c", " ")))
    end
    self.hold = math.min(wholeNumber(self.facts.hold) or 1, LONGEST_HOLD)
end

---@param line string
---@return RecordedEntry?
local function parseEntry(line)
    local digits, hash, command = line:match("^(%d+)%s+(%w+)%s+(%S.*)$")
    local number = wholeNumber(digits)
    if not (number and (hash == "error" or (#hash == 16 and not hash:find("%X")))) then
        return nil
    end
    local note, details = command:match("^!(%a+)%s*(.*)$")
    if note ~= "state" and #command > LONGEST_COMMAND then
        return nil
    end
    hash = hash ~= "error" and hash:lower() or nil
    return { number = number, hash = hash, command = details or command, note = note, line = 0 }
end

---@param cursor Cursor
---@return RecordedEntry? entry nil at the end, or at a damaged line
---@return Cursor after
---@return Fault? damage
function Recording:entryAfter(cursor)
    -- An entry that covers many turns is asked for at each.
    if cursor == self.latest.cursor then
        return self.latest.entry, self.latest.after
    end
    local line, after = self:lineAfter(cursor)
    if not line then
        return nil, cursor
    end
    local entry, place = parseEntry(line), { file = self.path, line = after.line }
    if not entry then
        return nil, cursor, Fault("this line is damaged; expected 'NUMBER HASH COMMAND'", place)
    end
    local turns = entry.number - cursor.number
    local isSnapshot = entry.note == "state"
    if turns < (entry.note and 0 or 1) or (turns > self.hold and not isSnapshot) then
        local complaint = "this line is damaged; turn %d cannot follow turn %d"
        return nil, cursor, Fault(complaint:format(entry.number, cursor.number), place)
    end
    entry.line, after.number = after.line, entry.hash and entry.number or cursor.number
    self.latest = { cursor = cursor, entry = entry, after = after }
    return entry, after
end

---A file that is no recording raises a Fault.
function Recording:init(text, path)
    self.latest = {}
    self.path, self.text = path, texts.fromFile(text, path):gsub("\r\n?", "\n")
    self:readHeading()
    local facts = self.facts
    self.contents = { texts.trim((facts.content or "unknown") .. " " .. (facts.mods or "")) }
    self.last = self.first
    repeat
        local entry, after, damage = self:entryAfter(self.last)
        self.last, self.damage = after, damage
        self.lastHash = entry and entry.hash or self.lastHash
        self.firstFailure = self.firstFailure or entry and not entry.hash and entry or nil
        if entry and entry.note == "content" then
            self.contents[math.min(#self.contents + 1, MOST_CONTENTS)] = entry.command
        end
    until not entry
end

---@param path string
---@return Recording
function Recording.read(path)
    local text, reason = storage.read(path, Recording.LARGEST_FILE)
    return Recording(text or error(Fault(reason --[[@as string]])), path)
end

---@return string[] ids of every mod that took part
function Recording:modIds()
    local ids, known = {}, {}
    for _, content in ipairs(self.contents) do
        for id in content:gmatch("%s(%S+)") do
            lists.extend(ids, { not known[id] and id or nil })
            known[id] = true
        end
    end
    return ids
end

---@return boolean whether it is there to show a script error, starting from a snapshot
function Recording:isExcerpt()
    local opening = self:entryAfter(self.first)
    return self.firstFailure ~= nil and opening ~= nil and opening.note == "state"
end

---@param number integer
---@return Cursor cursor before the first entry that goes past that command
function Recording:cursorAt(number)
    local cursor = self.first
    while true do
        local entry, after = self:entryAfter(cursor)
        if not entry or after.number > number then
            return cursor
        end
        cursor = after
    end
end

return Recording
