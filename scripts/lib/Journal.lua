local storage = require("engine.storage")

---@class JournalEntry
---@field number integer
---@field hash string of the state after the command
---@field command string

---Every command of a run, one a line, written as it is played. Holding a run's journal is also
---what keeps a second copy of the game from playing that run.
---@class Journal
---@field path string
---@field private log Log
---@field private unwritten string lines that a failed write still owes
---@overload fun(path: string, log: Log): Journal
local Journal = class()

local HEADING = "undercroft-journal 1\n"
local LARGEST_FILE = 256 << 20

function Journal:init(path, log)
    self.path, self.log, self.unwritten = path, log, ""
end

---@param path string
---@param mustBeNew boolean
---@return Journal? journal
---@return string? reason
---@return boolean? taken whether it failed because it exists, or is held
function Journal.open(path, mustBeNew)
    local log, reason, taken = storage.openLog(path, mustBeNew)
    return log and Journal(path, log), reason, taken
end

---@private
---@param text string
---@return boolean? written
---@return string? reason
function Journal:write(text)
    local written, reason = self.log:append(self.unwritten .. text)
    self.unwritten = written and "" or self.unwritten .. text
    return written, reason and ("%s: %s"):format(self.path, reason)
end

---@param facts table<string, string|integer> what the run started from
function Journal:begin(facts)
    local lines = { HEADING }
    for name, value in pairs(facts) do
        lines[#lines + 1] = ("%s %s\n"):format(name, value)
    end
    self:write(table.concat(lines) .. "\n")
end

---@param entry JournalEntry
---@return boolean? written
---@return string? reason
function Journal:append(entry)
    return self:write(("%d %s %s\n"):format(entry.number, entry.hash, entry.command))
end

---The entries after a given one. A last line cut short by a crash is dropped from the file.
---@param after integer
---@param facts table<string, string|integer> to begin again with, if the journal has been lost
---@return JournalEntry[]? entries
---@return string? reason
function Journal:recover(after, facts)
    local text, reason = storage.read(self.path, LARGEST_FILE)
    if not text then
        return nil, reason
    end
    local function refuse(line, what)
        local advice = "move it away to continue from the last full save"
        return nil, ("%s:%d: %s; %s"):format(self.path, line, what, advice)
    end
    if text:sub(1, #HEADING) ~= HEADING:sub(1, #text) then
        return refuse(1, "not a journal that this Undercroft can read")
    end

    local entries, lineNumber, wholeBytes, inBody = {}, 0, 0, false
    local lastNewline = text:match("^.*()\n") or 0
    for line, nextStart in text:sub(1, lastNewline):gmatch("([^\n]*)\n()") do
        lineNumber = lineNumber + 1
        if inBody then
            local digits, hash, command = line:match("^(%d+) (%x+) (.+)$")
            local number = tonumber(digits or "")
            if not number or (number > after and number ~= after + #entries + 1) then
                return refuse(lineNumber, "this journal is damaged")
            end
            entries[#entries + 1] = number > after
                    and { number = number, hash = hash, command = command }
                or nil
        end
        inBody = inBody or line == ""
        wholeBytes = inBody and nextStart - 1 or 0
    end

    if wholeBytes < #text then
        self.log:truncate(wholeBytes)
    end
    if not inBody then
        self:begin(facts)
    end
    return entries
end

function Journal:close()
    self.log:close()
end

return Journal
