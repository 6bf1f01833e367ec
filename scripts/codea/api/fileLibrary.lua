-- `io`, over the files that a project can see. An open file is a string in memory, which is saved
-- when it is flushed or closed. There is no `dofile`: old projects take it to mean a desktop.
local assets = require("codea.api.assets")
local check = require("codea.api.check")
local output = require("codea.api.output")
local run = require("codea.api.run")

local globals = run.globals

local File = {}
File.__index, check.natives[File] = File, "file"

---@class OpenFile
---@field path string
---@field pieces string[]
---@field size integer
---@field position integer how many bytes come before it
---@field isWritable boolean

---@type table<table, OpenFile>
local opened = setmetatable({}, { __mode = "k" })

---@param file any
---@return OpenFile
local function stateOf(file)
    return opened[file] or error("attempt to use a closed file", 0)
end

---@param state OpenFile
---@return string
local function contentsOf(state)
    if #state.pieces ~= 1 then
        state.pieces = { table.concat(state.pieces) }
    end
    return state.pieces[1]
end

local PATTERNS = { a = "^(.*)()", l = "^([^\n]*)\n?()", L = "^([^\n]*\n?)()" }
PATTERNS.n = "^%s*([-+.%w]+)()"

---@param state OpenFile
---@param format any
---@return any
local function readOne(state, format)
    local contents, first = contentsOf(state), state.position + 1
    local letter = type(format) == "string" and format:match("%a")
    if first > #contents then
        return letter == "a" and "" or nil
    elseif not PATTERNS[letter] then
        local read = contents:sub(first, state.position + check.whole(format, 1, "read"))
        state.position = state.position + #read
        return read
    end
    local read, after = contents:match(PATTERNS[letter], first)
    state.position = (after or first) - 1
    if letter == "n" then
        return tonumber(read or "")
    end
    return read
end

function File:read(...)
    local results = select("#", ...) > 0 and table.pack(...) or table.pack("l")
    for index = 1, results.n do
        results[index] = readOne(stateOf(self), results[index])
    end
    return table.unpack(results, 1, results.n)
end

function File:lines(format)
    return function()
        return readOne(stateOf(self), format or "l")
    end
end

function File:write(...)
    local state, text = stateOf(self), table.concat({ ... })
    if not state.isWritable then
        return nil, "the file is open only for reading"
    elseif state.position >= state.size then
        table.insert(state.pieces, text)
    else
        local contents, position = contentsOf(state), state.position
        state.pieces = { contents:sub(1, position), text, contents:sub(position + #text + 1) }
    end
    state.position = state.position + #text
    state.size = math.max(state.size, state.position)
    return self
end

function File:seek(whence, offset)
    local state = stateOf(self)
    local base = whence == "set" and 0 or whence == "end" and state.size or state.position
    state.position = math.max(0, math.min(base + check.whole(offset or 0, 2, "seek"), state.size))
    return state.position
end

function File:flush()
    local state = stateOf(self)
    if not state.isWritable then
        return true
    end
    return run.files:write(state.path, contentsOf(state))
end

function File:close()
    local written, reason = File.flush(self)
    opened[self] = nil
    return written, reason
end

function File:__close()
    return opened[self] and File.close(self)
end

---@param name any
---@param mode? string
---@return table? file
---@return string? reason
local function open(name, mode)
    mode = mode or "r"
    local path = assets.pathOf(name, "open")
    local entry = not mode:find("^w") and run.files:find(path)[1]
    local contents, isWritable = entry and run.files.read(entry), mode:find("[wa+]") ~= nil
    if mode:find("^r") and not contents or isWritable and not run.files:savingPlace(path) then
        return nil, tostring(name) .. ": No such file or directory"
    end
    local file, text = setmetatable({}, File), contents or ""
    opened[file] = {
        path = path,
        pieces = { text },
        size = #text,
        position = mode:find("^a") and #text or 0,
        isWritable = isWritable,
    }
    return file
end

local function write(...)
    output.write(table.concat({ ... }))
end

local console = { flush = function() end }

function console:write(...)
    write(...)
    return self
end

globals.io = { open = open, close = File.close, write = write, flush = console.flush }
globals.io.stdout, globals.io.stderr = console, console

function globals.io.lines(name)
    return File.lines(assert(open(name)))
end

function globals.os.remove(name)
    local path = assets.pathOf(name, "remove")
    local entry = run.files:find(path)[1]
    if not (entry and entry.saved) then
        return nil, tostring(name) .. ": No such file or directory"
    end
    return run.files:write(entry.path, nil)
end
