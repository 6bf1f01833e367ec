-- The terminal, and the exit status.
local printable = require("engine.base.printable")
local process = require("engine.process")
local texts = require("engine.base.texts")

local console = {}

console.FINE, console.FAULT, console.USAGE = 0, 1, 2

local hasFaulted = false
local told = {}
local isShowingProgress = false

local function clearProgress()
    if isShowingProgress then
        console.progress(nil)
    end
end

---Writes to standard output.
---@param ... string
function console.write(...)
    clearProgress()
    io.write(printable(table.concat({ ... })))
end

---Writes a line to standard error.
---@param text string
function console.note(text)
    clearProgress()
    io.stdout:flush()
    io.stderr:write(printable(text), "\n")
end

---Shows one line that whatever is written next takes the place of, if a person is watching.
---@param text string? nil to clear it
function console.progress(text)
    if process.hasTerminal() then
        isShowingProgress = text ~= nil
        io.stdout:flush()
        io.stderr:write("\r\27[K", printable(text or ""))
    end
end

---Reports a fault, once however often it recurs. The program will end with status 1.
---@param fault Fault|string
---@return integer status
function console.fault(fault)
    local text = tostring(fault)
    if not told[text] then
        told[text] = true
        console.note(text)
        for _, line in ipairs(type(fault) == "table" and fault.callers or {}) do
            console.note("  called from " .. line)
        end
        if type(fault) == "table" and fault.recording then
            local command = "undercroft replay --verify " .. texts.shellWord(fault.recording)
            console.note("  To see it again, with the same mods: " .. command)
        end
    end
    hasFaulted = true
    return console.FAULT
end

---For a copy of the process that has a job of its own.
function console.forgetFaults()
    hasFaulted, told = false, {}
end

---@return integer
function console.status()
    return hasFaulted and console.FAULT or console.FINE
end

---Ends the command as wrongly used.
---@param complaint string
function console.misuse(complaint)
    error({ misuse = complaint })
end

return console
