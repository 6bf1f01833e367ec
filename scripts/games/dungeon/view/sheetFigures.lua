-- The hero's numbers, as the sheet shows them.
local belongings = require("games.dungeon.view.belongings")
local blocks = require("engine.ui.blocks")
local figures = require("games.dungeon.view.figures")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

local sheetFigures = { WIDTH = 214 }

local STAT_ICONS = {
    strength = "strength",
    speed = "speed",
    armour = "chain_mail",
    light = "torch",
    stealth = "badge_hidden",
}
local PORTRAIT, LEAST_COLUMN, COLUMN_GAP = 92, 160, 14

---@param run GameRunner
---@return string[][] rows each one's icon, name and value
local function rowsOf(run)
    local player, sheet = run.player, run.player.sheet
    local rows = { { "heart", "Health", ("%d / %d"):format(sheet.health, sheet.maxHealth) } }
    for _, stat in ipairs(belongings.STATS) do
        local total = stat == "light" and player:lightRadius() or player:stat(stat)
        local bonus = player:stat(stat) - (sheet[stat] or 0)
        local value = bonus == 0 and tostring(total) or ("%d (%+d)"):format(total, bonus)
        table.insert(rows, { STAT_ICONS[stat], texts.capitalised(stat), value })
    end
    table.insert(rows, { "gold", "Gold", tostring(player.gold) })
    table.insert(rows, { "bones", "Defeats", tostring(run.score.defeats) })
    table.insert(rows, { "spark", "Score", tostring(run.score:total()) })
    return rows
end

---@param row string[]
---@param area Area
---@param size number of its words
local function drawRow(row, area, size)
    local y, icon = area.y + area.height / 2, area.height - 5
    sprites.draw(row[1], area.x + icon / 2, y, icon)
    local taken = ui.label(row[2], area.x + icon + size / 2 - 1, y, { size = size })
        + icon
        + size / 2
    local value = { size = size, font = "bold", align = RIGHT, within = area.width - taken }
    ui.label(row[3], area.x + area.width, y, value)
end

---@param run GameRunner
---@param separator string
---@param width number
---@return Block
local function originOf(run, separator, width)
    local mode = texts.capitalised(run.mode)
    local words = ("Seed %d%s%s mode, turn %d"):format(run.seed, separator, mode, run.turn)
    return blocks.words(words, { size = 14, color = ui.colors.quiet, align = CENTER }, width)
end

---One column, under the hero's picture.
---@param run GameRunner
---@return Block[]
function sheetFigures.tall(run)
    local function drawPortrait(area)
        figures.drawHero(run.player, vec2(area.x + sheetFigures.WIDTH / 2, area.y + 56), 96)
    end
    local list = { { height = PORTRAIT, draw = drawPortrait } }
    for _, row in ipairs(rowsOf(run)) do
        local function draw(area)
            drawRow(row, ui.area(area.x, area.y, sheetFigures.WIDTH, area.height), 16)
        end
        table.insert(list, { height = 33, draw = draw })
    end
    table.insert(list, blocks.space(14))
    table.insert(list, originOf(run, "\n", sheetFigures.WIDTH))
    return list
end

---As many columns as fit.
---@param run GameRunner
---@param width number
---@return Block[]
function sheetFigures.wide(run, width)
    local rows, list = rowsOf(run), {}
    local columns = math.max(2, width // LEAST_COLUMN)
    local step = (width + COLUMN_GAP) / columns
    for first = 1, #rows, columns do
        local function draw(area)
            for index = first, math.min(#rows, first + columns - 1) do
                local x = area.x + (index - first) * step
                drawRow(rows[index], ui.area(x, area.y, step - COLUMN_GAP, area.height), 13)
            end
        end
        table.insert(list, { height = 25, draw = draw })
    end
    table.insert(list, blocks.space(6))
    table.insert(list, originOf(run, ". ", width))
    return list
end

return sheetFigures
