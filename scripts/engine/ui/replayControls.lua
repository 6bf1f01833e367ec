-- The bar along the bottom of a replay.
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")
local verdict = require("engine.recording.verdict")

local controls = { HEIGHT = 112 }

local MARGIN, BUTTON_WIDTH, BUTTON_HEIGHT, GAP = 14, 74, 46, 6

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

---@param screen ReplayScreen
---@param buttons Buttons
local function drawButtons(screen, buttons)
    for index, button in ipairs(BUTTONS) do
        local meaning, label, key = table.unpack(button)
        local x = 2 * MARGIN + (index - 1) * (BUTTON_WIDTH + GAP)
        buttons:face(ui.area(x, MARGIN + 10, BUTTON_WIDTH, BUTTON_HEIGHT), function()
            screen:press(meaning)
        end)
        label = meaning == "pause" and screen.isPaused and "Play" or label
        local middle = x + BUTTON_WIDTH / 2
        ui.label(label, middle, MARGIN + 40, { size = 15, align = CENTER })
        ui.label(key, middle, MARGIN + 22, { size = 11, color = ui.colors.quiet, align = CENTER })
    end
end

---@param screen ReplayScreen
---@param buttons Buttons
local function drawTrack(screen, buttons)
    local playback = screen.playback
    local total = math.max(1, playback.recording.last.number)
    local track = ui.area(2 * MARGIN, MARGIN + 72, ui.width - 4 * MARGIN, 10)
    screen.track = track
    buttons:add(ui.area(track.x - 8, track.y - 10, track.width + 16, 30), function()
        screen.isDragging = true
        screen:drag(buttons.pointer)
    end)
    ui.bar(track, playback.number / total, ui.colors.chosen)
    if playback.divergence then
        fill(ui.colors.bad)
        rect(
            track.x + track.width * playback.divergence.entry.number / total - 1.5,
            track.y - 7,
            3,
            24
        )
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
        return ("%s (D goes there); %s"):format(verdict.ofDivergence(divergence), content),
            ui.colors.bad
    elseif recording.damage then
        return tostring(recording.damage), ui.colors.bad
    elseif release or not verdict.isSameContent(recording, game) then
        return "no turn has differed so far, though " .. content, ui.colors.loud
    end
end

---@param screen ReplayScreen
---@param buttons Buttons
function controls.draw(screen, buttons)
    local panel = ui.area(MARGIN, MARGIN, ui.width - 2 * MARGIN, controls.HEIGHT - MARGIN)
    ui.panel(panel)
    drawTrack(screen, buttons)
    drawButtons(screen, buttons)

    local playback, right = screen.playback, ui.width - 2 * MARGIN
    local recording, command = playback.recording, playback:nextCommand()
    local position = ("%d of %d   speed ×%g"):format(
        playback.number,
        recording.last.number,
        screen:speed()
    )
    ui.label(position, right, MARGIN + 44, { font = "bold", align = RIGHT })
    local details = ("%sseed %s   %s"):format(
        screen.game.edition and ("rules of %s   "):format(screen.game.edition.release) or "",
        recording.facts.seed,
        command and "next: " .. command:sub(1, 30) or ""
    )
    ui.label(details, right, MARGIN + 20, { size = 14, color = ui.colors.quiet, align = RIGHT })

    local words, shade = remarkOn(screen)
    if words then
        local lettering = { size = 15, color = shade, align = RIGHT, wrap = ui.width / 2 }
        local width, height = ui.measure(texts.capitalised(words), lettering)
        local note =
            ui.area(ui.width - MARGIN - width - 28, controls.HEIGHT + GAP, width + 28, height + 16)
        ui.panel(note)
        ui.label(texts.capitalised(words), right, note.y + note.height / 2, lettering)
    end
end

return controls
