local Inventory = require("dungeon.rules.Inventory")
local describe = require("dungeon.view.describe")
local sprites = require("dungeon.view.sprites")
local texts = require("lib.texts")
local ui = require("interface.ui")

---The character sheet and the inventory.
---@class SheetScreen: Screen
---@field private app App
---@field private play PlayScreen
---@field private chosen integer
---@overload fun(app: App, play: PlayScreen): SheetScreen
local SheetScreen = class()

local ROW, ROWS_SHOWN = 54, 9
local STAT_ICONS = { strength = "strength", speed = "speed", armour = "chain_mail" }

function SheetScreen:init(app, play)
    self.app, self.play, self.chosen = app, play, 1
end

---@private
---@return Stack[]
function SheetScreen:stacks()
    return self.play.session.run.player.inventory.stacks
end

---@private
---@param number integer
function SheetScreen:use(number)
    if self:stacks()[number] then
        self.app:close()
        self.play:press("use " .. number)
    end
end

---@param run GameRunner
---@param x number
---@param top number
local function drawCharacter(run, x, top)
    local player, sheet = run.player, run.player.sheet
    sprites.draw("princess", x + 130, top - 64, 128)
    local rows = { { "heart", "Health", ("%d / %d"):format(sheet.health, sheet.maxHealth) } }
    for _, stat in ipairs(describe.STATS) do
        local bonus = player:stat(stat) - sheet[stat]
        local value = bonus == 0 and tostring(sheet[stat])
            or ("%d (%+d)"):format(player:stat(stat), bonus)
        table.insert(rows, { STAT_ICONS[stat], texts.capitalised(stat), value })
    end
    table.insert(rows, { "gold", "Gold", tostring(player.gold) })
    table.insert(rows, { "bones", "Defeats", tostring(run.defeats) })
    table.insert(rows, { "spark", "Score", tostring(run:score()) })
    for index, row in ipairs(rows) do
        local y = top - 122 - index * 38
        sprites.draw(row[1], x + 16, y, 30)
        ui.label(row[2], x + 44, y, { size = 17 })
        ui.label(row[3], x + 260, y, { size = 17, font = "bold", align = RIGHT })
    end
    local origin = ("Seed %d\n%s mode, turn %d"):format(
        run.seed,
        texts.capitalised(run.mode),
        run.turn
    )
    ui.label(origin, x + 130, top - 438, { size = 14, color = ui.colors.quiet, align = CENTER })
end

---@private
---@param number integer
---@param area Area
function SheetScreen:drawStack(number, area)
    local stack = self:stacks()[number]
    local title, details = describe.stack(stack)
    self.app.buttons:face(area, function()
        self:use(number)
    end, number == self.chosen)
    local middle = area.y + area.height / 2
    ui.label(tostring(number), area.x + 18, middle, { color = ui.colors.quiet, align = CENTER })
    sprites.draw(sprites.ofKind(Inventory.definitionOf(stack)), area.x + 56, middle, 44)
    ui.label(title, area.x + 88, middle + 11, { font = "bold" })
    ui.label(details, area.x + 88, middle - 11, { size = 13 })
    if stack.worn then
        local lettering = { size = 13, font = "bold", color = ui.colors.good, align = RIGHT }
        ui.label("equipped", area.x + area.width - 14, middle + 11, lettering)
    end
end

function SheetScreen:draw()
    local area, buttons, stacks = ui.dialog("Dot", 1000, 640), self.app.buttons, self:stacks()
    local top, left = area.y + area.height - 80, area.x + 340
    drawCharacter(self.play.session.run, area.x + 40, top)

    local first = (self.chosen - 1) // ROWS_SHOWN * ROWS_SHOWN + 1
    for number = first, math.min(#stacks, first + ROWS_SHOWN - 1) do
        self:drawStack(number, ui.area(left, top - (number - first + 1) * ROW, 630, ROW - 6))
    end
    if #stacks == 0 then
        ui.label(
            "Her pockets are empty.",
            left + 315,
            top - 200,
            { color = ui.colors.quiet, align = CENTER }
        )
    elseif #stacks > ROWS_SHOWN then
        buttons:labelled(ui.area(left + 450, area.y + 22, 180, 44), "More", function()
            self.chosen = first + ROWS_SHOWN <= #stacks and first + ROWS_SHOWN or 1
        end)
    end
    buttons:labelled(ui.area(ui.width / 2 - 90, area.y + 22, 180, 44), "Close", function()
        self.app:close()
    end)
end

---@param meaning string
function SheetScreen:press(meaning)
    local number = tonumber(meaning:match("^use (%d)$") or "")
    if number or meaning == "confirm" or meaning == "wait" then
        self:use(number --[[@as integer?]] or self.chosen)
    elseif meaning == "north" or meaning == "south" then
        self.chosen = (self.chosen - 1 + (meaning == "south" and 1 or -1))
                % math.max(1, #self:stacks())
            + 1
    elseif meaning == "back" or meaning == "sheet" then
        self.app:close()
    end
end

return SheetScreen
