-- Standard error, and the exit status.
local process = require("engine.process")
local texts = require("lib.texts")

local console = {}

console.FINE, console.FAULT, console.USAGE = 0, 1, 2

local hasFaulted = false
local told = {}

---@param text string
function console.note(text)
    io.stdout:flush()
    io.stderr:write(text, "\n")
end

---Shows one line that the next takes the place of, if a person is watching.
---@param text string? nil to clear it
function console.progress(text)
    if process.hasTerminal() then
        io.stderr:write("\r\27[K", text or "")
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
