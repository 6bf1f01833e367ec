local Pen = require("games.asteroids.api.Pen")
local field = require("games.asteroids.rules.field")
local registry = require("games.asteroids.rules.registry")
local speaker = require("engine.ui.speaker")
local ui = require("engine.ui.ui")

---The picture and sound of a universe, in play, in attract mode or in a replay.
---@class AsteroidsStage: Stage
---@field best? integer the score to beat
---@overload fun(): AsteroidsStage
local Stage = class()

Stage.turnsPerSecond = field.STEPS_PER_SECOND

local SPACE, SURROUND, FRAME = color(3, 4, 12), color(10, 8, 16), color(44, 48, 84)
local LETTERS = color(200, 240, 255)
local SHIP_ICON = { 0, 13, -8, -10, 0, -5, 8, -10, 0, 13 }
local SHIP_COLOR = { 120, 235, 255, 255 }
local STARS, MOST_SHIPS_SHOWN, WIDEST_PAN = 70, 8, 0.85

-- From the outside in: each layer's width, its share of the opacity, and how white it is.
local GLOW = { { 10, 0.08, 0 }, { 4.5, 0.22, 0 }, { 1.7, 1, 0.45 } }

---@param strokes Stroke[]
local function drawGlowing(strokes)
    for _, layer in ipairs(GLOW) do
        local width, opacity, whiteness = table.unpack(layer)
        strokeWidth(width)
        for _, run in ipairs(strokes) do
            local points, r, g, b, a = run.points, table.unpack(run.color)
            local white, kept = 255 * whiteness, 1 - whiteness
            stroke(r * kept + white, g * kept + white, b * kept + white, a * opacity)
            for index = 1, #points - 2, 2 do
                line(points[index], points[index + 1], points[index + 2], points[index + 3])
            end
        end
    end
    noStroke()
end

local function drawStars()
    for index = 1, STARS do
        local across, up = index * index * 0.7549 % 1, index * 0.5698 % 1
        fill(150, 160, 220, 30 + index * 37 % 60)
        rect(across * field.WIDTH, up * field.HEIGHT, 2, 2)
    end
end

---Covers what has been drawn beyond the field's edges.
local function drawSurround()
    local far = 4 * field.WIDTH
    fill(SURROUND)
    rect(-far, -far, far, 3 * far)
    rect(field.WIDTH, -far, far, 3 * far)
    rect(0, -far, field.WIDTH, far)
    rect(0, field.HEIGHT, field.WIDTH, far)
    stroke(FRAME)
    strokeWidth(1.5)
    local corners = { 0, 0, field.WIDTH, 0, field.WIDTH, field.HEIGHT, 0, field.HEIGHT, 0, 0 }
    for index = 1, #corners - 2, 2 do
        line(table.unpack(corners, index, index + 3))
    end
    noStroke()
end

---@private
---@param score Score
function Stage:drawScore(score)
    local top, icons = field.HEIGHT - 42, {}
    ui.label(tostring(score.points), 30, top, { font = "code", size = 40, color = LETTERS })
    for number = 1, math.min(score.ships, MOST_SHIPS_SHOWN) do
        local points = {}
        for index = 1, #SHIP_ICON, 2 do
            points[index] = SHIP_ICON[index] + 16 + 26 * number
            points[index + 1] = SHIP_ICON[index + 1] + top - 46
        end
        icons[number] = { points = points, color = SHIP_COLOR }
    end
    drawGlowing(icons)
    local small = { font = "code", size = 18, color = ui.colors.quiet }
    if score.ships > MOST_SHIPS_SHOWN then
        ui.label("×" .. score.ships, 36 + 26 * MOST_SHIPS_SHOWN, top - 46, small)
    end
    small.align = CENTER
    local best = self.best and "   Best " .. math.max(self.best, score.points) or ""
    ui.label("Wave " .. score.wave .. best, field.WIDTH / 2, top + 8, small)
end

function Stage:show(_, events, isSilent)
    for _, event in ipairs(isSilent and {} or events) do
        if event.type == "sound" then
            local pan = event.x and WIDEST_PAN * (2 * event.x / field.WIDTH - 1) or 0
            speaker.play(registry:get("sound", event.sound), pan)
        elseif event.type == "shipEarned" then
            speaker.play(registry:get("sound", "extra_ship"), 0)
        end
    end
end

---@param universe Universe
function Stage:draw(universe, blend, bottom)
    local pen = Pen(blend)
    universe:draw(pen)

    local zoom = math.min(ui.width / field.WIDTH, (ui.height - bottom) / field.HEIGHT)
    background(SPACE)
    pushMatrix()
    translate((ui.width - zoom * field.WIDTH) / 2, (ui.height + bottom - zoom * field.HEIGHT) / 2)
    scale(zoom)
    drawStars()
    drawGlowing(pen.strokes)
    drawSurround()
    if universe.isPlaying or universe.result then
        self:drawScore(universe.score)
    end
    popMatrix()
end

return Stage
