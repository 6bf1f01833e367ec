-- The bar along the bottom of a replay.
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")
local verdict = require("engine.recording.verdict")

local controls = {}

---@class ReplayLayout
---@field panel Area
---@field buttons Area the row of them
---@field track Area what takes a press
---@field leave Area
---@field words Area

local GAP, LINE, LEAVE_WIDTH, WIDE = 4, 20, 60, 700

-- Each button's meaning, label and key.
local BUTTONS = {
    { "start", "Start", "Home" },
    { "stepBack", "Back", "←" },
    { "pause", "Pause", "Space" },
    { "step", "Step", "→" },
    { "finish", "End", "End" },
    { "south", "Slower", "↓" },
    { "north", "Faster", "↑" },
}

---@return ReplayLayout
local function roomyLayout()
    local inner, row = ui.width - 56, #BUTTONS * 80 - GAP
    return {
        panel = ui.area(14, 14, ui.width - 28, 98),
        buttons = ui.area(28, 24, row, 46),
        leave = ui.area(28 + row + GAP, 24, 76, 46),
        track = ui.area(20, 76, inner + 16, 30),
        words = ui.area(112 + row, 24, inner - row - 84, 46),
    }
end

---The words are one line at the top. The track has a row to itself unless the window is wide.
---@return ReplayLayout
local function compactLayout()
    local left, inner, side = GAP + 2, ui.width - 2 * GAP - 4, ui.FINGER
    local isWide = ui.width >= WIDE
    local row = isWide and #BUTTONS * 56 or inner
    local trackX, y = isWide and left + row + GAP or left, isWide and left or left + side + GAP
    local leave = ui.area(left + inner - LEAVE_WIDTH, y, LEAVE_WIDTH, side)
    return {
        panel = ui.area(2, 2, ui.width - 4, y + side + LINE),
        buttons = ui.area(left, left, row, side),
        leave = leave,
        track = ui.area(trackX, y, leave.x - GAP - trackX, side),
        words = ui.area(left + GAP, y + side, inner - 2 * GAP, LINE),
    }
end

---@return ReplayLayout
local function layoutNow()
    return ui.isCompact and compactLayout() or roomyLayout()
end

---@param screen ReplayScreen
---@param buttons Buttons
---@param area Area
---@param button string[] as in BUTTONS
local function drawButton(screen, buttons, area, button)
    local meaning, label, key = table.unpack(button)
    buttons:face(area, function()
        screen:press(meaning)
    end)
    label = meaning == "pause" and screen.isPaused and "Play" or label
    local x, y = area.x + area.width / 2, area.y + area.height / 2
    local lettering = { size = ui.isCompact and 13 or 15, align = CENTER, within = area.width - 3 }
    ui.label(label, x, y + (ui.isTouch and 0 or 7), lettering)
    if not ui.isTouch then
        ui.label(key, x, y - 11, { size = 12, color = ui.colors.quiet, align = CENTER })
    end
end

---@param screen ReplayScreen
---@param buttons Buttons
---@param area Area
local function drawTrack(screen, buttons, area)
    local playback = screen.playback
    local total = math.max(1, playback.recording.last.number)
    local track = ui.area(area.x + 8, area.y + area.height / 2 - 5, area.width - 16, 10)
    screen.track = track
    buttons:addHoldable(area, function()
        screen.isDragging = true
        screen:slide(buttons.pointer)
    end)
    ui.bar(track, playback.number / total, ui.colors.chosen)
    if playback.divergence then
        local x = track.x + track.width * playback.divergence.entry.number / total
        fill(ui.colors.bad)
        rect(x - 1.5, track.y - 7, 3, 24)
    end
    fill(ui.colors.loud)
    ellipse(track.x + track.width * (screen.target or playback.number) / total, track.y + 5, 16)
end

---@param screen ReplayScreen
---@return string? words
---@return color? shade
local function remarkOn(screen)
    local playback, game = screen.playback, screen.game
    local recording, divergence = playback.recording, playback.divergence
    local release = verdict.ofRelease(recording)
    local content = verdict.ofContent(recording, game) .. (release and "; " .. release or "")
    if divergence then
        local way = ui.isTouch and "tap to go there" or "D goes there"
        return ("%s (%s); %s"):format(verdict.ofDivergence(divergence), way, content), ui.colors.bad
    elseif recording.damage then
        return tostring(recording.damage), ui.colors.bad
    elseif release or not verdict.isSameContent(recording, game) then
        return "no turn has differed so far, though " .. content, ui.colors.loud
    end
end

---@param screen ReplayScreen
---@return { words: string, lettering: Lettering, area: Area }? note above the bar
local function noteOn(screen)
    local words, shade = remarkOn(screen)
    if not words then
        return nil
    end
    local panel = layoutNow().panel
    local lettering = { size = ui.isPhone and 12 or 15, color = shade, align = RIGHT }
    lettering.wrap = ui.isNarrow and panel.width - 28 or ui.width / 2 - 30
    words = texts.capitalised(words)
    local width, height = ui.measure(words, lettering)
    local area = ui.area(0, panel.y + panel.height + GAP, width + 28, height + 16)
    area.x, area.height = panel.x + panel.width - area.width, math.max(ui.FINGER, area.height)
    return { words = words, lettering = lettering, area = area }
end

---@param screen ReplayScreen
---@param area Area
local function drawPosition(screen, area)
    local playback, right = screen.playback, area.x + area.width
    local recording, command = playback.recording, playback:nextCommand()
    local position = ("%d of %d   speed ×%g"):format(
        playback.number,
        recording.last.number,
        screen:speed()
    )
    local facts = {}
    facts[1] = screen.game.edition and "rules of " .. screen.game.edition.release
    facts[#facts + 1] = not ui.isNarrow and "seed " .. recording.facts.seed or nil
    facts[#facts + 1] = command
            and not (ui.isNarrow and facts[1])
            and "next: " .. command:sub(1, 30)
        or nil
    local details = { size = 14, color = ui.colors.quiet, align = RIGHT, within = area.width }
    if ui.isCompact then
        local taken = ui.label(position, area.x, area.y + LINE / 2, { size = 13, font = "bold" })
        details.size, details.within = 13, area.width - taken - 8
    else
        ui.label(
            position,
            right,
            area.y + 34,
            { font = "bold", align = RIGHT, within = area.width }
        )
    end
    ui.label(table.concat(facts, "   "), right, area.y + LINE / 2, details)
end

---@param screen ReplayScreen
---@return number top of what spans the window
function controls.top(screen)
    local note = ui.isNarrow and noteOn(screen)
    local area = note and note.area or layoutNow().panel
    return area.y + area.height
end

---@param screen ReplayScreen
---@param buttons Buttons
---@param canLeave boolean whether that needs a button
function controls.draw(screen, buttons, canLeave)
    local layout = layoutNow()
    local row = layout.buttons
    local gap = ui.isNarrow and 0 or GAP
    local width = (row.width + gap) / #BUTTONS
    ui.panel(layout.panel)
    drawTrack(screen, buttons, layout.track)
    for index, button in ipairs(BUTTONS) do
        local area = ui.area(row.x + (index - 1) * width, row.y, width - gap, row.height)
        drawButton(screen, buttons, area, button)
    end
    if canLeave then
        drawButton(screen, buttons, layout.leave, { "back", "Leave", "Esc" })
    end
    drawPosition(screen, layout.words)

    local note = noteOn(screen)
    if note then
        local area = note.area
        buttons:add(area, function()
            screen:press("divergence")
        end)
        ui.panel(area)
        ui.label(note.words, area.x + area.width - 14, area.y + area.height / 2, note.lettering)
    end
end

return controls
