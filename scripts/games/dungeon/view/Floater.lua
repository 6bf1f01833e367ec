local frame = require("engine.ui.frame")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local settings = require("engine.ui.settings")
local tones = require("games.dungeon.view.tones")
local ui = require("engine.ui.ui")

---@class CrawlLine
---@field text string
---@field tone? Tone
---@field repeats integer
---@field turn integer when it was last said
---@field y? number

---The crawl: messages come in at the bottom, rise as others follow, and fade as turns go by.
---@class Floater
---@field lines CrawlLine[] newest first
---@field history CrawlLine[] oldest first
---@field turn integer
---@overload fun(old?: Floater): Floater
local Floater = class()

local MOST_LINES, MOST_KEPT, NARROWEST, WIDEST, MARK_WIDTH = 6, 300, 210, 430, 22
local TURNS_SHOWN, TURNS_BY_TONE = 5, { speech = 8, hint = 10 }
local OLD_ALPHA, LAST_ALPHA = 0.8, 0.55
local MOST_HINTS = 2
local RISE_RATE, DRIFT = 16, 18

function Floater:init(old)
    self.lines, self.history = old and old.lines or {}, old and old.history or {}
    self.turn = old and old.turn or 0
end

---@param entry CrawlLine
---@return integer turn the first on which it is not shown
local function leaves(entry)
    return entry.turn + (TURNS_BY_TONE[entry.tone] or TURNS_SHOWN)
end

---Call it before adding the turn's own lines.
function Floater:nextTurn()
    self.turn = self.turn + 1
    self.lines = lists.filter(self.lines, function(entry)
        return leaves(entry) > self.turn
    end)
end

---What was said on the last level is no longer shown.
function Floater:dropEarlier()
    self.lines = lists.filter(self.lines, function(entry)
        return entry.turn == self.turn
    end)
end

---The line that would leave soonest goes, so that a flurry of blows does not push out a hint.
---None goes in its own turn.
---@private
function Floater:makeRoom()
    while #self.lines > MOST_LINES do
        local soonest
        for index = #self.lines, 1, -1 do
            local entry = self.lines[index]
            local isSooner = not soonest or leaves(entry) < leaves(self.lines[soonest])
            soonest = entry.turn < self.turn and isSooner and index or soonest
        end
        if not soonest and #self.lines <= MOST_KEPT then
            return
        end
        table.remove(self.lines, soonest or #self.lines)
    end
end

---A new line takes the place of the same remark further up, and of the oldest of too many hints.
---@private
---@param newest CrawlLine
function Floater:dropOutdated(newest)
    local hints = 0
    self.lines = lists.filter(self.lines, function(entry)
        hints = hints + (entry.tone == "hint" and 1 or 0)
        if entry.tone == "hint" then
            return hints <= MOST_HINTS
        end
        return entry == newest or entry.tone ~= "quiet" or entry.text ~= newest.text
    end)
end

---@param words string
---@param tone? Tone
function Floater:add(words, tone)
    local newest = self.lines[1]
    if newest and newest.text == words then
        newest.repeats, newest.turn = newest.repeats + 1, self.turn
        return
    end
    local entry = { text = words, tone = tone, repeats = 1, turn = self.turn }
    table.insert(self.lines, 1, entry)
    self:dropOutdated(entry)
    self:makeRoom()
    table.insert(self.history, entry)
    if #self.history > MOST_KEPT then
        table.remove(self.history, 1)
    end
end

---@param entry CrawlLine
---@return string
function Floater.wordsOf(entry)
    local words = entry.tone == "hint" and keys.fillIn(entry.text) or entry.text
    return entry.repeats > 1 and ("%s ×%d"):format(words, entry.repeats) or words
end

---@return number
local function leftEdge()
    return ui.isPhone and 13 or 22
end

---@return number width which stops short of the cells beside the hero, unless the window is narrow
local function widthOfLines()
    if ui.isNarrow then
        return ui.width - 2 * leftEdge()
    end
    return math.max(NARROWEST, ui.width / 2 - (ui.isShort and 130 or 70))
end

---@param entry CrawlLine
---@param slot number where it belongs
local function rise(entry, slot)
    local y = entry.y or slot - DRIFT
    local hasArrived = settings.isStill() or math.abs(slot - y) < 0.5
    entry.y = hasArrived and slot or y + (slot - y) * math.min(1, RISE_RATE * DeltaTime)
    if not hasArrived then
        frame.redrawIn(0)
    end
end

---@param entry CrawlLine
---@param y number
---@param lettering Lettering
---@param mark string?
local function drawLine(entry, y, lettering, mark)
    local words, indent = Floater.wordsOf(entry), mark and MARK_WIDTH or 0
    local width, height = ui.measure(words, lettering)
    ui.fill(ui.colors.veil, lettering.alpha)
    rect(leftEdge() - 7, y, indent + width + 14, height + 3, 6)
    ui.label(words, leftEdge() + indent, y + height + 1.5, lettering)
    lettering.font = "plain"
    ui.label(mark or "", leftEdge(), y + height + 1.5, lettering)
end

---@private
---@param entry CrawlLine
---@return number alpha full only in its own turn
function Floater:alphaOf(entry)
    local spent = (self.turn - entry.turn) / (leaves(entry) - entry.turn)
    return spent == 0 and 1 or OLD_ALPHA + (LAST_ALPHA - OLD_ALPHA) * spent
end

---@private
---@param entry CrawlLine
---@return Lettering lettering
---@return string? mark
---@return number height with the gap above it
function Floater:styleOf(entry)
    local lettering, mark = tones.styleOf(entry.tone)
    lettering.alpha, lettering.hangs = self:alphaOf(entry), true
    lettering.size = ui.isPhone and math.max(13, lettering.size - 2) or lettering.size
    lettering.wrap = math.min(WIDEST, widthOfLines()) - (mark and MARK_WIDTH or 0)
    return lettering, mark, select(2, ui.measure(Floater.wordsOf(entry), lettering)) + 5
end

---@param bottom number
---@param top number older lines that would pass it are left out
---@param usualTop? number only this turn's lines, speech and hints may pass it
function Floater:draw(bottom, top, usualTop)
    -- Lines that span the window would hide the hero.
    top = ui.isNarrow and math.min(top, ui.height / 2 - ui.FINGER * 1.5) or top
    local slot, isFull, forHints = 0, false, 0
    for _, entry in ipairs(self.lines) do
        forHints = forHints + (entry.tone == "hint" and select(3, self:styleOf(entry)) or 0)
    end
    for index, entry in ipairs(self.lines) do
        local lettering, mark, height = self:styleOf(entry)
        forHints = forHints - (entry.tone == "hint" and height or 0)
        if index == 1 and ui.isShort and bottom + height > top then -- it must show, so it spreads
            lettering.size, lettering.wrap = 13, ui.width * 0.7
            height = select(2, ui.measure(Floater.wordsOf(entry), lettering)) + 5
        end
        local reach = bottom + slot + height
        isFull = isFull or reach > (usualTop or top)
        local isWanted = TURNS_BY_TONE[entry.tone] or entry.turn == self.turn or not isFull
        if index == 1 or (isWanted and reach + forHints <= top) then
            rise(entry, slot)
            drawLine(entry, bottom + entry.y, lettering, mark)
            slot = slot + height
        end
    end
end

return Floater
