local frame = require("lib.frame")
local ui = require("interface.ui")

---@class CrawlLine
---@field text string
---@field tone? Tone
---@field repeats integer
---@field born number
---@field y? number

---The crawl: messages come in at the bottom, rise as others follow, and float away.
---@class Floater
---@field lines CrawlLine[] newest first
---@overload fun(lines?: CrawlLine[]): Floater
local Floater = class()

local MOST_LINES, LEFT_EDGE, WIDEST = 6, 22, 430
local SECONDS_SHOWN, SECONDS_FADING = 8, 0.8
local RISE_RATE, DRIFT = 16, 18

function Floater:init(lines)
    self.lines = lines or {}
end

---@param words string
---@param tone? Tone
function Floater:add(words, tone)
    local newest = self.lines[1]
    if newest and newest.text == words then
        newest.repeats, newest.born = newest.repeats + 1, ElapsedTime
    else
        table.insert(self.lines, 1, { text = words, tone = tone, repeats = 1, born = ElapsedTime })
        self.lines[MOST_LINES + 1] = nil
    end
end

---@param bottom number
function Floater:draw(bottom)
    local x, width = LEFT_EDGE, math.min(WIDEST, ui.width / 2 - 90)
    local slot = 0
    for index, entry in ipairs(self.lines) do
        local faded = math.max(0, ElapsedTime - entry.born - SECONDS_SHOWN) / SECONDS_FADING
        if faded >= 1 then
            self.lines = table.move(self.lines, 1, index - 1, 1, {})
            return
        end
        local y = entry.y or slot - DRIFT
        entry.y = math.abs(slot - y) < 0.5 and slot
            or y + (slot - y) * math.min(1, RISE_RATE * DeltaTime)
        frame.redrawIn(entry.y == slot and entry.born + SECONDS_SHOWN - ElapsedTime or 0)

        local words = entry.repeats > 1 and ("%s ×%d"):format(entry.text, entry.repeats)
            or entry.text
        local lettering = {
            size = entry.tone == "loud" and 18 or 16,
            font = entry.tone == "loud" and "bold" or "plain",
            color = ui.colors[entry.tone or "text"],
            alpha = (1 - faded) * (1 - 0.07 * (index - 1)),
            wrap = width,
        }
        local textWidth, height = ui.measure(words, lettering)
        y = bottom + entry.y + faded * DRIFT
        ui.fill(ui.colors.veil, lettering.alpha)
        rect(x - 7, y, textWidth + 14, height + 3, 6)
        ui.label(words, x, y + (height + 3) / 2, lettering)
        slot = slot + height + 5
    end
end

return Floater
