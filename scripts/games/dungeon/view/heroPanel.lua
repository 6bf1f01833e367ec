-- The corner of the HUD with the place, the hero's gauges and numbers, and content's meters.
local campaign = require("games.dungeon.rules.campaign")
local describe = require("games.dungeon.view.describe")
local displays = require("games.dungeon.rules.displays")
local lamps = require("games.dungeon.view.lamps")
local numbers = require("games.dungeon.rules.numbers")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

local heroPanel = {}

local PADDING, ROW, ICON = 8, 20, 20
-- The journal has them all.
local MOST_METERS = 4
local OIL = color(176, 118, 30)

-- Each one's icon, title, explanation and stat.
local FIGURES = {
    { "strength", "Strength", "A blow does from half of it up to all of it.", "strength" },
    { "speed", "Speed", "The faster fighter lands more blows, and dodges more.", "speed" },
    { "chain_mail", "Armour", "Takes up to this much off each blow.", "armour" },
    { "gold", "Gold", "Buys things, and counts toward the score." },
}

---@param area Area
---@param icon string
---@param share number
---@param shade color
---@param words string
local function drawGauge(area, icon, share, shade, words)
    local bar = ui.area(area.x + ICON + 3, area.y + 3, area.width - ICON - 3, ROW - 6)
    local lettering = { size = 12, font = "bold", align = CENTER, shadow = true }
    lettering.within = bar.width - 8
    ui.bar(bar, math.min(1, share), shade)
    sprites.draw(icon, area.x + ICON / 2, area.y + ROW / 2, ICON + 2)
    ui.label(words, bar.x + bar.width / 2, area.y + ROW / 2, lettering)
end

---@param hud Hud
---@param run GameRunner
---@param row Area
local function drawPlace(hud, run, row)
    local depth, name = describe.depth(run.level), describe.region(run.level)
    local lettering = { size = 14, font = "bold", color = ui.colors.loud, within = row.width }
    local taken = ui.label(depth or name, row.x, row.y + ROW / 2, lettering) + 8
    if depth then
        lettering = { size = 13, color = ui.colors.quiet, align = RIGHT }
        lettering.within = row.width - taken
        ui.label(name, row.x + row.width, row.y + ROW / 2, lettering)
    end
    local title = depth and depth .. ": " .. name or name
    hud:explain(row, "map", { title = title, details = campaign.get().description })
end

---@param hud Hud
---@param run GameRunner
---@param row Area
local function drawHealth(hud, run, row)
    local sheet = run.player.sheet
    local words = ("%d / %d"):format(sheet.health, sheet.maxHealth)
    drawGauge(row, "heart", sheet.health / sheet.maxHealth, ui.colors.health, words)
    local details = "With none left, {hero} is defeated. Resting heals {them}."
    hud:explain(row, "sheet", { title = "Health " .. words, details = details, sprite = "heart" })
end

---@param hud Hud
---@param run GameRunner
---@param row Area
local function drawLamp(hud, run, row)
    local player = run.player
    local state, icon = lamps.stateOf(player), lamps.spriteOf(player)
    local words = ("%s, %d oil"):format(texts.capitalised(state), player.oil)
    drawGauge(row, icon, player.oil / numbers.lampOil, OIL, words)
    local effect = player.oil > 0 and ("It %s. "):format(lamps.effectOf(player.lamp)) or ""
    local details = effect
        .. "It fills itself from a flask. With no oil left, the dark sends shades."
    hud:explain(row, "lamp", { title = "The lamp is " .. state, details = details, sprite = icon })
end

---@param hud Hud
---@param run GameRunner
---@param row Area
local function drawFigures(hud, run, row)
    local width = (row.width - ICON) / #FIGURES
    for index, figure in ipairs(FIGURES) do
        local icon, title, details, stat = table.unpack(figure)
        local area =
            ui.area(row.x + (index - 1) * width, row.y, stat and width or width + ICON, ROW)
        local value = tostring(stat and run.player:stat(stat --[[@as Stat]]) or run.player.gold)
        local lettering = { size = 14, font = "bold", within = area.width - ICON - 4 }
        sprites.draw(icon, area.x + ICON / 2, row.y + ROW / 2, ICON)
        ui.label(value, area.x + ICON + 3, row.y + ROW / 2, lettering)
        local tip = { title = title .. " " .. value, details = details, sprite = icon }
        hud:explain(area, "sheet", tip)
    end
end

---@param reading Reading
---@return fun(hud: Hud, run: GameRunner, row: Area) drawRow
local function meterRow(reading)
    local meter = reading.meter
    local icon, words = sprites.ofKind(meter), ("%s %s"):format(meter.name, reading.words)
    return function(hud, _, row)
        if reading.share then
            drawGauge(row, icon, reading.share, color(table.unpack(meter.color)), words)
        else
            local lettering = { size = 13, within = row.width - ICON - 4 }
            sprites.draw(icon, row.x + ICON / 2, row.y + ROW / 2, ICON)
            ui.label(
                meter.name .. ": " .. reading.words,
                row.x + ICON + 4,
                row.y + ROW / 2,
                lettering
            )
        end
        hud:explain(row, "quests", { title = words, details = meter.description, sprite = icon })
    end
end

---@param hud Hud
---@param run GameRunner
---@return Area
function heroPanel.draw(hud, run)
    local margin, width = hud.layout.margin, hud.layout.panelWidth
    local rows = { drawPlace, drawHealth, campaign.get().lamp and drawLamp or nil }
    for index, reading in ipairs(displays.readings(run)) do
        rows[#rows + 1] = index <= MOST_METERS and meterRow(reading) or nil
    end
    table.insert(rows, drawFigures)
    local height = #rows * ROW + PADDING
    local area = ui.area(margin, ui.height - margin - height, width, height)
    hud.buttons:add(area, hud:pressing("sheet"))
    ui.panel(area)
    for index, drawRow in ipairs(rows) do
        local y = area.y + height - PADDING / 2 - index * ROW
        drawRow(hud, run, ui.area(area.x + PADDING, y, width - 2 * PADDING, ROW))
    end
    return area
end

return heroPanel
