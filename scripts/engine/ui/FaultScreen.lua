local Dialog = require("engine.ui.Dialog")
local Fault = require("engine.base.Fault")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
local lists = require("engine.base.lists")
local page = require("engine.page")
local sources = require("engine.base.sources")
local ui = require("engine.ui.ui")

---A fault over the game: its file, line, source text and traceback.
---@class FaultScreen: Screen
---@field faults Fault[]
---@field private app Shell
---@field private title string
---@field private menu Menu
---@field private dialog Dialog
---@field private rows { text: string, tone: string }[]
---@overload fun(app: Shell, title: string, faults: Fault[]): FaultScreen
local FaultScreen = class()

local PANEL_WIDTH, BUTTON_WIDTH = 1020, 300
local ADVICE = "Save a fix to the file, and play goes on by itself."
local LINES_AROUND, LONGEST_SOURCE_LINE, MOST_FRAMES = 2, 100, 8

---@param faults Fault[]
---@return { text: string, tone: string }[]
local function rowsFor(faults)
    local rows, fault = {}, faults[1]
    local function add(words, tone)
        rows[#rows + 1] = { text = words, tone = tone }
    end
    local place = fault.place
    if place then
        add(sources.translate(("%s:%d"):format(place.file, place.line)), "loud")
    end
    add(sources.translate(fault.message):sub(1, 500) .. "\n", "bad")

    local lines = place and place.file:lower():find("%.lua$") and Fault.linesOf(place.file) or {}
    for offset = -LINES_AROUND, place and LINES_AROUND or -math.huge do
        local number = place and place.line + offset
        if lines[number] then
            local source = lines[number]:gsub("\t", "    "):sub(1, LONGEST_SOURCE_LINE)
            add(
                ("%s%4d  %s"):format(offset == 0 and "▶" or " ", number, source),
                offset == 0 and "text" or "quiet"
            )
        end
    end
    for index = 1, math.min(#(fault.traceback or {}), MOST_FRAMES) do
        add((index == 1 and "\n" or "") .. "from " .. fault.traceback[index], "quiet")
    end
    if fault.recording then
        add("\nRecorded in " .. fault.recording, "quiet")
    end
    for index = 2, #faults do
        add((index == 2 and "\n" or "") .. tostring(faults[index]):sub(1, 300), "bad")
    end
    return rows
end

function FaultScreen:init(app, title, faults)
    self.app, self.title, self.faults, self.rows = app, title, faults, rowsFor(faults)
    self.dialog = Dialog(app.buttons, PANEL_WIDTH)
    self.menu = Menu({
        {
            label = "Close",
            action = function()
                app:close()
            end,
        },
        Menu.quit(app.quitLabel),
    })
end

function FaultScreen:draw()
    local width, size = self.dialog:innerWidth(), ui.isPhone and 12 or 14
    local body = lists.map(self.rows, function(row)
        local lettering = { font = "code", size = size, color = ui.colors[row.tone] }
        return blocks.words(row.text, lettering, width)
    end)
    if self.faults[1].place and not page.exists() then
        table.insert(
            body,
            blocks.words("\n" .. ADVICE, { size = 14, color = ui.colors.quiet }, width)
        )
    end
    local count = #self.menu.choices
    local menuWidth = math.min(width, count * BUTTON_WIDTH)
    local menu = self.menu:blocks(self.app.buttons, menuWidth, count)
    local foot = { blocks.centered(menu, menuWidth) }
    self.dialog:draw({ title = self.title, body = body, foot = foot })
end

---@param meaning string
function FaultScreen:press(meaning)
    if meaning == "back" then
        self.app:close()
    else
        self.dialog.column:press(meaning)
        self.menu:press(meaning)
    end
end

return FaultScreen
