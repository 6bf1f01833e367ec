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
-- In a field that is drawn smaller than this, lines are no thinner.
local THINNEST_ZOOM = 0.75
local SCORE_HEIGHT, COMPACT_SCORE_SIZE = 56, 0.6

-- From the outside in: each layer's width, its share of the opacity, and how white it is.
local GLOW = { { 10, 0.08, 0 }, { 4.5, 0.22, 0 }, { 1.7, 1, 0.45 } }

---@param strokes Stroke[]
---@param weight number
local function drawGlowing(strokes, weight)
    for _, layer in ipairs(GLOW) do
        local width, opacity, whiteness = table.unpack(layer)
        strokeWidth(width * weight)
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

---@param ships integer
---@param x number the first one's middle
---@param y number
---@param size number 1 for the usual
local function drawShips(ships, x, y, size)
    local icons, most = {}, ui.isCompact and MOST_SHIPS_SHOWN // 2 or MOST_SHIPS_SHOWN
    for number = 1, math.min(ships, most) do
        local points = {}
        for index = 1, #SHIP_ICON, 2 do
            points[index] = x + (SHIP_ICON[index] + 26 * (number - 1)) * size
            points[index + 1] = y + SHIP_ICON[index + 1] * size
        end
        icons[number] = { points = points, color = SHIP_COLOR }
    end
    drawGlowing(icons, size)
    if ships > most then
        local lettering = { font = "code", size = math.max(13, 18 * size), color = ui.colors.quiet }
        ui.label("×" .. ships, x + (26 * most - 6) * size, y, lettering)
    end
end

---@private
---@param score Score
---@param separator string
---@return string
function Stage:standing(score, separator)
    local best = self.best and separator .. "Best " .. math.max(self.best, score.points) or ""
    return "Wave " .. score.wave .. best
end

---@private
---@param score Score
function Stage:drawScoreInField(score)
    local top = field.HEIGHT - 42
    ui.label(tostring(score.points), 30, top, { font = "code", size = 40, color = LETTERS })
    drawShips(score.ships, 42, top - 46, 1)
    local small = { font = "code", size = 18, color = ui.colors.quiet, align = CENTER }
    ui.label(self:standing(score, "   "), field.WIDTH / 2, top + 8, small)
end

---At the window's own scale, since a small field would shrink it too far.
---@private
---@param score Score
function Stage:drawScoreInCorner(score)
    local top = ui.height - 18
    ui.label(tostring(score.points), 12, top, { font = "code", size = 24, color = LETTERS })
    drawShips(score.ships, 19, top - 25, COMPACT_SCORE_SIZE)
    local small = { font = "code", size = 14, color = ui.colors.quiet, hangs = true }
    small.align = ui.isShort and LEFT or CENTER
    local place = ui.isShort and vec2(12, top - 42) or vec2(ui.width / 2, top + 8)
    ui.label(self:standing(score, "\n"), place.x, place.y, small)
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

---An upright phone or tablet shows the field turned a quarter, which makes it larger.
---@param universe Universe
function Stage:draw(universe, blend, bottom)
    local pen = Pen(blend)
    universe:draw(pen)

    local showsScore = universe.isPlaying or universe.result
    local isTurned = ui.isCompact and ui.height > ui.width
    local room = ui.height - bottom - (isTurned and showsScore and SCORE_HEIGHT or 0)
    local size = isTurned and vec2(field.HEIGHT, field.WIDTH) or vec2(field.WIDTH, field.HEIGHT)
    local zoom = math.min(ui.width / size.x, room / size.y)
    background(SPACE)
    pushMatrix()
    translate(ui.width / 2, bottom + room / 2)
    rotate(isTurned and 90 or 0)
    scale(zoom)
    translate(-field.WIDTH / 2, -field.HEIGHT / 2)
    drawStars()
    drawGlowing(pen.strokes, ui.isCompact and math.max(1, THINNEST_ZOOM / zoom) or 1)
    drawSurround()
    if showsScore and not ui.isCompact then
        self:drawScoreInField(universe.score)
    end
    popMatrix()
    if showsScore and ui.isCompact then
        self:drawScoreInCorner(universe.score)
    end
end

return Stage
