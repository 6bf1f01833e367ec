-- What a project prints goes to standard output, and its last lines to the panel.
local run = require("codea.api.run")

local output = {
    ---@type string[]
    lines = {},
}

local LINES_KEPT, LONGEST_KEPT = 10, 200

---@param text string
function output.write(text)
    io.stdout:write(text)
    if not run.options.headless then
        io.stdout:flush()
    end
    for line in text:sub(-LINES_KEPT * LONGEST_KEPT):gmatch("[^\n]+") do
        table.insert(output.lines, line)
        if #output.lines > LINES_KEPT then
            table.remove(output.lines, 1)
        end
    end
end

function output.print(...)
    local words = table.pack(...)
    for index = 1, words.n do
        words[index] = tostring(words[index])
    end
    output.write(table.concat(words, "\t") .. "\n")
end

local function clear()
    output.lines = {}
end

local globals = run.globals
globals.print, globals.warn = output.print, output.print
globals.output, globals.clearOutput = { clear = clear }, clear

return output
