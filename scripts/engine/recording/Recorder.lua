local Fault = require("engine.base.Fault")
local Recording = require("engine.recording.Recording")
local hex = require("engine.base.hex")
local lists = require("engine.base.lists")
local release = require("engine.base.release")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

---A command in which a script failed.
---@class FailedCommand
---@field command string
---@field before Capture the state
---@field count integer of the commands before it
---@field turns integer how many times it was given

---Writes a recording as it is played. It holds the file locked, which is also what keeps a second
---copy of the game from playing that run.
---@class Recorder
---@field path string
---@field trouble? string why the last write failed
---@field private log Log
---@field private facts table<string, string|integer> what the run started from
---@field private unwritten string[] lines still owed, after a failed write
---@field private written integer the number of the last line
---@field private held? RecordedEntry a command that is still being repeated
---@field private hash? string of the state that the recording has reached
---@field private content string the fingerprint and mods that it has reached
---@field private size integer of the file, when it was read
---@field private wholeSize integer of its whole lines
---@field private excerpts table<integer, string[]> by number, the commands that have one
---@overload fun(path: string, log: Log): Recorder
local Recorder = class()

local HEADING = ("undercroft-recording %d\n"):format(Recording.VERSION)

function Recorder:init(path, log)
    self.path, self.log, self.unwritten, self.written = path, log, {}, 0
    self.excerpts = {}
end

---@param path string
---@param mustBeNew boolean
---@return Recorder? recorder
---@return string? reason
---@return boolean? taken whether it failed because it exists, or is held
function Recorder.open(path, mustBeNew)
    local log, reason, taken = storage.openLog(path, mustBeNew)
    return log and Recorder(path, log), reason, taken
end

---@private
---@param text string
function Recorder:write(text)
    table.insert(self.unwritten, text)
    local written, reason = self.log:append(table.concat(self.unwritten))
    self.unwritten = written and {} or self.unwritten
    self.trouble = reason and ("%s: %s"):format(self.path, reason)
end

---@param number integer
---@param hash string?
---@param command string
---@return string
local function lineOf(number, hash, command)
    return ("%d %s %s\n"):format(number, hash or "error", command)
end

---@param number integer
---@param capture Capture
---@param hash string?
---@return string
local function snapshotLine(number, capture, hash)
    return lineOf(number, hash, "!state " .. hex.encode(capture:bytes()))
end

---@param game Game
---@return string
local function contentOf(game)
    return texts.trim(game.library:fingerprint() .. " " .. game.library:modIds())
end

---@param game Game
---@param facts table<string, string|integer>
---@return string
local function headingOf(game, facts)
    local lines = { HEADING }
    local function add(name, value)
        table.insert(lines, texts.trim(name .. " " .. value) .. "\n")
    end
    add("release", release)
    add("game", game.name)
    add("content", game.library:fingerprint())
    add("mods", game.library:modIds())
    add("hold", game.hold)
    for name, value in pairs(facts) do
        add(name, value)
    end
    return table.concat(lines) .. "\n"
end

---An excerpt has only a snapshot and the command that failed, so it goes on showing the error after
---edits that would make the earlier turns go differently.
---@param stem string the path of the whole recording, without its extension
---@param game Game
---@param facts table<string, string|integer> what the run started from
---@param failed FailedCommand
---@param ordinal? integer among those that failed at that point
---@return string? path if it could be written
function Recorder.writeExcerpt(stem, game, facts, failed, ordinal)
    local number, suffix = failed.count + failed.turns, (ordinal or 1) > 1 and "-" .. ordinal or ""
    local path = ("%s-error-%d%s.recording"):format(stem, number, suffix)
    local text = headingOf(game, facts)
        .. snapshotLine(failed.count, failed.before, failed.before.hash)
        .. lineOf(number, nil, failed.command)
    return storage.replace(path, text) and path or nil
end

---The file must be empty.
---@param game Game
---@param facts table<string, string|integer> what the run starts from
function Recorder:begin(game, facts)
    self.facts, self.content = facts, contentOf(game)
    self.unwritten = { headingOf(game, facts) } -- it goes out with the first line
end

---A failure raises a Fault, since nothing could be added after what is there.
---@param size integer
---@param present? integer the file's size, if known
function Recorder:cutTo(size, present)
    if size ~= present then
        local cut, reason = self.log:truncate(size)
        return cut or error(Fault(("%s: %s"):format(self.path, reason)))
    end
end

---Reads what the file holds, but for a last line that a crash cut short. A damaged file raises a
---Fault.
---@return Recording? recording nil if it has been lost
function Recorder:read()
    local text, reason = storage.read(self.path, Recording.LARGEST_FILE)
    text = text or error(Fault(reason --[[@as string]]))
    local whole = text:sub(1, text:match("^.*()[\r\n]") or 0)
    local recording = text ~= HEADING:sub(1, #text) and Recording(whole, self.path) or nil
    if recording and recording.version > Recording.VERSION then
        local complaint = "%s: recorded by a newer Undercroft, %s"
        error(Fault(complaint:format(self.path, recording.facts.release)))
    elseif recording and recording.damage then
        local advice = ". Move this file away to continue from the last full save."
        error(Fault(recording.damage.message .. advice, recording.damage.place))
    end
    self.size, self.wholeSize = #text, #whole
    return recording and recording.lastHash and recording or nil
end

---Goes on from the end of what `read` gave.
---@param game Game
---@param facts table<string, string|integer> what the run started from
---@param recording Recording? nil to begin again, from a snapshot
function Recorder:resume(game, facts, recording)
    self:cutTo(recording and self.wholeSize or 0, self.size)
    if not recording then
        return self:begin(game, facts)
    end
    self.facts, self.written, self.hash = facts, recording.last.number, recording.lastHash
    self.content = recording.contents[#recording.contents]
end

---@private
function Recorder:flush()
    local held = self.held
    if held then
        self.held, self.written = nil, held.number
        self:write(lineOf(held.number, held.hash, held.command))
    end
end

---Call it before each command. It notes whatever has changed by other means than a command.
---@param game Game
---@param number integer
---@param capture Capture the state
function Recorder:catchUp(game, number, capture)
    local content, hash = contentOf(game), capture.hash
    if hash ~= self.hash or number ~= (self.held and self.held.number or self.written) then
        self:flush()
        self.hash, self.written = hash, number
        self:write(snapshotLine(number, capture, hash))
    end
    if content ~= self.content then
        self:flush()
        self.content = content
        self:write(lineOf(number, hash, "!content " .. content))
    end
end

---@param game Game
---@param number integer commands so far
---@param hash string of the state after them
---@param command string the one given since the last call
function Recorder:add(game, number, hash, command)
    if self.held and (self.held.command ~= command or number - self.written > game.hold) then
        self:flush()
    end
    self.hash = hash
    self.held = { number = number, hash = self.hash, command = command, line = 0 }
    if number - self.written >= game.hold or command == "!begin" then
        self:flush()
    end
end

---Notes a command in which a script failed.
---@param number integer what the count would have been
---@param command string
---@return string? path of this recording, unless it could not be written
function Recorder:addFailure(number, command)
    self:flush()
    self:write(lineOf(number, nil, command))
    return not self.trouble and self.path or nil
end

---@param game Game
---@param failed FailedCommand
---@return string? path of an excerpt beside this recording
function Recorder:addExcerpt(game, failed)
    local number = failed.count + failed.turns
    local commands = self.excerpts[number] or {}
    local ordinal = lists.indexOf(commands, failed.command) or #commands + 1
    self.excerpts[number], commands[ordinal] = commands, failed.command
    return Recorder.writeExcerpt(self.path:match("^(.*)%."), game, self.facts, failed, ordinal)
end

function Recorder:close()
    self:flush()
    if #self.unwritten > 0 then
        self:write("")
    end
    local closed, reason = self.log:close()
    self.trouble = self.trouble or not closed and ("%s: %s"):format(self.path, reason) or nil
end

return Recorder
