local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

---@class ConsoleLog
---@field lines { text: string, tone: string }[]
---@field history string[]

---A screen for typing Lua at the game.
---@class Console: Screen
---@field line string
---@field private app App
---@field private log ConsoleLog
---@field private submit fun(line: string)
---@field private recalled integer how far back in the history
---@overload fun(app: App, log: ConsoleLog, submit: fun(line: string)): Console
local Console = class()

local HEIGHT_SHOWN, LINES_KEPT, LONGEST_LINE = 250, 40, 2000

function Console:init(app, log, submit)
    self.app, self.log, self.submit = app, log, submit
    self.line, self.recalled = "", 0
end

---@param log ConsoleLog
---@param words string
---@param tone string
function Console.write(log, words, tone)
    for _, row in ipairs(texts.lines(words:sub(1, LONGEST_LINE))) do
        table.insert(log.lines, 1, { text = row, tone = tone })
        log.lines[LINES_KEPT + 1] = nil
    end
end

function Console:draw()
    local bottom = ui.height - HEIGHT_SHOWN
    ui.panel(ui.area(-20, bottom, ui.width + 40, HEIGHT_SHOWN + 20), color(16, 13, 24))
    local y = bottom + 10
    local rows =
        { { text = "> " .. self.line .. "▌", tone = "loud" }, table.unpack(self.log.lines) }
    for _, row in ipairs(rows) do
        local lettering = {
            font = "code",
            size = 15,
            color = ui.colors[row.tone],
            wrap = ui.width - 32,
            hangs = true,
        }
        y = y + select(2, ui.measure(row.text, lettering))
        ui.label(row.text, 16, y, lettering)
    end
end

---@param typed string
function Console:typed(typed)
    -- The key that opens the console types something too, just after it is pressed.
    if not self.app.consoleKeyIsDown then
        self.line = (self.line .. typed):sub(1, LONGEST_LINE)
    end
end

---@param name string
function Console:key(name)
    local history = self.log.history
    if name == "Escape" then
        self.app:close()
    elseif name == "Backspace" then
        self.line = self.line:sub(1, (utf8.offset(self.line, -1) or 1) - 1)
    elseif name == "Up" or name == "Down" then
        self.recalled = math.max(0, math.min(#history, self.recalled + (name == "Up" and 1 or -1)))
        self.line = history[#history + 1 - self.recalled] or ""
    elseif (name == "Return" or name == "Keypad Enter") and self.line ~= "" then
        table.insert(history, self.line)
        Console.write(self.log, "> " .. self.line, "quiet")
        self.line, self.recalled = "", 0
        self.submit(history[#history])
    end
end

function Console:press() end

return Console
