local Dialog = require("engine.ui.Dialog")
local Inventory = require("games.dungeon.rules.Inventory")
local Menu = require("engine.ui.Menu")
local belongings = require("games.dungeon.view.belongings")
local blocks = require("engine.ui.blocks")
local campaign = require("games.dungeon.rules.campaign")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local pockets = require("games.dungeon.view.pockets")
local sheetFigures = require("games.dungeon.view.sheetFigures")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

---The character sheet and the inventory: a grid of items, and all about the chosen one.
---@class SheetScreen: Screen
---@field chosen integer
---@field private app App
---@field private play PlayScreen
---@field private stacks Stack[]
---@field private dialog Dialog
---@field private columns integer of the grid
---@overload fun(app: App, play: PlayScreen): SheetScreen
local SheetScreen = class()

local PANEL_WIDTH, PANEL_HEIGHT, COLUMNS, ROWS, CELL, GAP = 872, 580, 9, 3, 58, 6
local PAGE, GRID_WIDTH = COLUMNS * ROWS, COLUMNS * (CELL + GAP) - GAP
local LEAST_CELL, WIDEST_BUTTON = 46, 192
-- So that the rest stays still from one item to the next.
local LEAST_DETAILS_HEIGHT = 120

function SheetScreen:init(app, play)
    self.app, self.play, self.chosen = app, play, 1
    self.dialog, self.columns = Dialog(app.buttons, PANEL_WIDTH), COLUMNS
    self.stacks = pockets.inOrder(play.session.run.player)
end

---@private
---@param stack Stack?
---@param throws? boolean even if it has another use
function SheetScreen:use(stack, throws)
    if stack and pockets.verbFor(stack) then
        self.app:close()
        self.play:choose(stack, throws)
    end
end

---@private
---@param number integer
---@param area Area
function SheetScreen:drawCell(number, area)
    local stack = self.stacks[number]
    if not stack then
        return ui.panel(area, ui.colors.night, ui.colors.button)
    end
    self.app.buttons:face(area, function()
        self.chosen = number
    end, number == self.chosen)
    sprites.drawStack(stack, area)
    if number == self.chosen then
        sprites.draw("target", area.x + area.width / 2, area.y + area.height / 2, area.width + 8)
    end
end

---@private
---@param first integer the number of the first cell
---@param rows integer
---@param width number
---@return Block[]
function SheetScreen:grid(first, rows, width)
    local list, columns = {}, self.columns
    local step = (width + GAP) / columns
    for row = 1, rows do
        local start = first + (row - 1) * columns
        local function draw(area)
            for column = 0, columns - 1 do
                local x = area.x + column * step
                self:drawCell(start + column, ui.area(x, area.y, step - GAP, step - GAP))
            end
        end
        local isChosen = self.chosen >= start and self.chosen < start + columns
        list[row] = { height = step - GAP, draw = draw, gap = GAP, isChosen = isChosen }
    end
    return list
end

---@param stack Stack
---@param title string
---@return Block
local function headingOf(stack, title)
    local slot, icon = not ui.isTouch and pockets.keyOf(stack), ui.isPhone and 32 or 48
    local aside = stack.worn and "✓ equipped" or slot and "hotbar " .. slot or ""
    local function draw(area)
        local y = area.y + icon / 2
        local quiet = { size = ui.isPhone and 13 or 16, color = ui.colors.quiet, align = RIGHT }
        local taken = ui.label(aside, area.x + area.width, y, quiet) + icon + 20
        local heading =
            { size = ui.isPhone and 16 or 19, font = "bold", within = area.width - taken }
        sprites.draw(sprites.ofKind(Inventory.definitionOf(stack)), area.x + icon / 2, y, icon)
        ui.label(texts.capitalised(title), area.x + icon + 10, y, heading)
    end
    return { height = icon, draw = draw, gap = ui.isPhone and 4 or 8 }
end

---@private
---@param width number
---@return Block[]
function SheetScreen:details(width)
    local stack, size = self.stacks[self.chosen], ui.isPhone and 14 or 16
    if not stack then
        local words = campaign.words("{Their} pockets are empty.")
        local lettering = { color = ui.colors.quiet, align = CENTER }
        return { blocks.space(30), blocks.words(words, lettering, width) }
    end
    local title, details = belongings.stack(stack)
    local comparison = belongings.comparison(stack, self.play.session.run.player.inventory)
    return {
        headingOf(stack, title),
        blocks.words(details, { size = size }, width, 8),
        comparison and blocks.words(comparison, { size = size, color = ui.colors.loud }, width, 8),
    }
end

---@private
---@param width number
---@param isPaged boolean
---@return Block
function SheetScreen:buttonRow(width, isPaged)
    local stack, choices = self.stacks[self.chosen], {}
    local function add(label, meaning)
        table.insert(choices, Menu.choice(keys.captioned(label, meaning), self, "press", meaning))
    end
    local verb = stack and pockets.verbFor(stack)
    if verb then
        add(verb, "confirm")
    end
    if verb == "Use" and Inventory.definitionOf(stack).throw then
        add("Throw", "explore")
    end
    if stack then
        add("Drop", "rest")
    end
    if isPaged and #self.stacks > PAGE then
        local pages = (#self.stacks - 1) // PAGE + 1
        add(("Page %d/%d"):format((self.chosen - 1) // PAGE + 1, pages), "page")
    end
    add("Close", "back")
    local buttons, each = self.app.buttons, math.min(WIDEST_BUTTON, width / #choices)
    local close = blocks.buttons(buttons, { table.remove(choices) }, each)
    local others = blocks.buttons(buttons, choices, math.max(1, #choices) * each - GAP)
    return blocks.beside({ others }, { close }, width - each)
end

---The numbers at the left, and a page of items at the right.
---@private
---@param width number
---@return DialogContent
function SheetScreen:sideBySide(width)
    self.columns = COLUMNS
    local items = self:grid((self.chosen - 1) // PAGE * PAGE + 1, ROWS, GRID_WIDTH)
    table.insert(items, blocks.space(8))
    lists.extend(items, self:details(GRID_WIDTH))
    local row, figures = self:buttonRow(GRID_WIDTH, true), sheetFigures.tall(self.play.session.run)
    local spare = blocks.heightOf(figures) + 10 - blocks.heightOf(items) - row.height
    table.insert(items, blocks.space(math.max(0, spare)))
    table.insert(items, row)
    return { body = { blocks.beside(figures, items, width - GRID_WIDTH) } }
end

---Every item, the chosen one's details, and then the numbers.
---@private
---@param width number
---@return DialogContent
function SheetScreen:stacked(width)
    self.columns = math.floor((width + GAP) / (LEAST_CELL + GAP))
    local body = self:grid(1, math.max(1, math.ceil(#self.stacks / self.columns)), width)
    local details = self:details(width)
    lists.extend(body, details)
    local least = ui.isShort and 0 or LEAST_DETAILS_HEIGHT
    table.insert(body, blocks.space(math.max(4, least - blocks.heightOf(details))))
    lists.extend(body, sheetFigures.wide(self.play.session.run, width))
    return { body = body, foot = { self:buttonRow(width, false) }, height = PANEL_HEIGHT }
end

function SheetScreen:draw()
    local width = self.dialog:innerWidth()
    local isRoomy = width >= GRID_WIDTH + sheetFigures.WIDTH + 16 and not ui.isPhone
    local content = isRoomy and self:sideBySide(width) or self:stacked(width)
    content.title = campaign.hero().name
    self.dialog:draw(content)
end

---@param meaning string
function SheetScreen:press(meaning)
    local stack, last = self.stacks[self.chosen], math.max(1, #self.stacks)
    local move = ({ west = -1, east = 1, north = -self.columns, south = self.columns })[meaning]
    if move then
        local chosen = self.chosen + move
        self.chosen = chosen < 1 and self.chosen or math.min(last, chosen)
    elseif meaning == "page" then
        local first = ((self.chosen - 1) // PAGE + 1) * PAGE + 1
        self.chosen = first <= last and first or 1
    elseif meaning == "confirm" or meaning == "wait" then
        self:use(stack)
    elseif meaning == "explore" and stack and Inventory.definitionOf(stack).throw then
        self:use(stack, true)
    elseif meaning == "rest" and stack then
        self.app:command("drop " .. stack.kind)
    elseif meaning == "back" or meaning == "sheet" then
        self.app:close()
    else
        self:use(self.play:stackFor(meaning))
    end
end

return SheetScreen
