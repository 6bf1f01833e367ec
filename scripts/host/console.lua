-- Standard error, and the exit status.
local console = {}

console.FINE, console.FAULT, console.USAGE = 0, 1, 2

local hasFaulted = false
local told = {}

---@param text string
function console.note(text)
    io.stdout:flush()
    io.stderr:write(text, "\n")
end

---Reports a fault, once however often it recurs. The program will end with status 1.
---@param fault Fault|string
---@return integer status
function console.fault(fault)
    local text = tostring(fault)
    if not told[text] then
        told[text] = true
        console.note(text)
    end
    hasFaulted = true
    return console.FAULT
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
