local Fault = require("lib.Fault")
local Recording = require("recording.Recording")
local hex = require("lib.hex")
local release = require("host.release")
local state = require("engine.state")
local storage = require("engine.storage")
local texts = require("lib.texts")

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
---@field private isMixed? boolean whether the content has changed along the way
---@overload fun(path: string, log: Log): Recorder
local Recorder = class()

local HEADING = ("undercroft-recording %d\n"):format(Recording.VERSION)

function Recorder:init(path, log)
    self.path, self.log, self.unwritten, self.written = path, log, {}, 0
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
---@param bytes string
---@return string
local function snapshotLine(number, bytes)
    return lineOf(number, state.checksum(bytes), "!state " .. hex.encode(bytes))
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

---Reads what the file holds, to go on from its end. A last line cut short by a crash is dropped.
---A damaged file raises a Fault, and is left as it is.
---@param game Game
---@param facts table<string, string|integer> to begin again with, if the recording has been lost
---@return Recording? recording nil if it had been lost
function Recorder:recover(game, facts)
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
    elseif not (recording and recording.lastHash) then
        self:cutTo(0, #text)
        return self:begin(game, facts)
    end

    self:cutTo(#whole, #text)
    self.facts, self.written, self.hash = facts, recording.last.number, recording.lastHash
    self.content, self.isMixed = recording.contents[#recording.contents], #recording.contents > 1
    return recording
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
---@param bytes string the state
function Recorder:catchUp(game, number, bytes)
    local hash, content = state.checksum(bytes), contentOf(game)
    if hash ~= self.hash or number ~= (self.held and self.held.number or self.written) then
        self:flush()
        self.hash, self.written = hash, number
        self:write(snapshotLine(number, bytes))
    end
    if content ~= self.content then
        self:flush()
        self.content, self.isMixed = content, true
        self:write(lineOf(number, hash, "!content " .. content))
    end
end

---@param game Game
---@param number integer commands so far
---@param bytes string the state after them
---@param command string the one given since the last call
function Recorder:add(game, number, bytes, command)
    if self.held and (self.held.command ~= command or number - self.written > game.hold) then
        self:flush()
    end
    self.hash = state.checksum(bytes)
    self.held = { number = number, hash = self.hash, command = command, line = 0 }
    if number - self.written >= game.hold or command == "!begin" then
        self:flush()
    end
end

---Notes a command in which a script failed.
---@param game Game
---@param number integer what the count would have been
---@param command string
---@param bytes string? the state before it
---@return string? path of a recording that reproduces the failure
function Recorder:addFailure(game, number, command, bytes)
    self:flush()
    local failure = lineOf(number, nil, command)
    self:write(failure)
    if not (self.isMixed and bytes) then
        return not self.trouble and self.path or nil
    end
    -- With today's content the earlier turns would go differently, so this one starts at the end.
    local path = ("%s-error-%d.recording"):format(self.path:match("^(.*)%."), number)
    local text = headingOf(game, self.facts) .. snapshotLine(self.written, bytes) .. failure
    return storage.replace(path, text) and path or nil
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
