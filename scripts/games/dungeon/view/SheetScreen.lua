local Inventory = require("games.dungeon.rules.Inventory")
local belongings = require("games.dungeon.view.belongings")
local campaign = require("games.dungeon.rules.campaign")
local figures = require("games.dungeon.view.figures")
local keys = require("games.dungeon.view.keys")
local pockets = require("games.dungeon.view.pockets")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

---The character sheet and the inventory: a grid of items, and all about the chosen one.
---@class SheetScreen: Screen
---@field chosen integer
---@field private app App
---@field private play PlayScreen
---@field private stacks Stack[]
---@overload fun(app: App, play: PlayScreen): SheetScreen
local SheetScreen = class()

local COLUMNS, ROWS, CELL, GAP = 9, 3, 58, 6
local PAGE, GRID_WIDTH = COLUMNS * ROWS, COLUMNS * (CELL + GAP) - GAP
local MOVES = { west = -1, east = 1, north = -COLUMNS, south = COLUMNS }
local STAT_ICONS = {
    strength = "strength",
    speed = "speed",
    armour = "chain_mail",
    light = "torch",
    stealth = "badge_hidden",
}

function SheetScreen:init(app, play)
    self.app, self.play, self.chosen = app, play, 1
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

---@param run GameRunner
---@param x number
---@param top number
local function drawCharacter(run, x, top)
    local player, sheet = run.player, run.player.sheet
    figures.drawHero(player, vec2(x + 105, top - 36), 96)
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
    for index, row in ipairs(rows) do
        local y = top - 76 - index * 33
        sprites.draw(row[1], x + 14, y, 28)
        ui.label(row[2], x + 36, y, {})
        ui.label(row[3], x + 214, y, { font = "bold", align = RIGHT, within = 100 })
    end
    local origin = ("Seed %d\n%s mode, turn %d"):format(
        run.seed,
        texts.capitalised(run.mode),
        run.turn
    )
    ui.label(origin, x + 105, top - 424, { size = 14, color = ui.colors.quiet, align = CENTER })
end

---@private
---@param left number
---@param top number
function SheetScreen:drawGrid(left, top)
    local first = (self.chosen - 1) // PAGE * PAGE
    for place = 0, PAGE - 1 do
        local x, y = place % COLUMNS * (CELL + GAP), place // COLUMNS * (CELL + GAP)
        local area, number = ui.area(left + x, top - y - CELL, CELL, CELL), first + place + 1
        local stack = self.stacks[number]
        if stack then
            self.app.buttons:face(area, function()
                self.chosen = number
            end, number == self.chosen)
            sprites.drawStack(stack, area)
        else
            ui.panel(area, ui.colors.night, ui.colors.button)
        end
        if stack and number == self.chosen then
            sprites.draw("target", area.x + CELL / 2, area.y + CELL / 2, CELL + 8)
        end
    end
end

---@private
---@param stack Stack
---@param left number
---@param top number
function SheetScreen:drawDetails(stack, left, top)
    local player = self.play.session.run.player
    local title, details = belongings.stack(stack)
    local heading = { size = 19, font = "bold", within = GRID_WIDTH - 190 }
    sprites.draw(sprites.ofKind(Inventory.definitionOf(stack)), left + 24, top - 24, 48)
    ui.label(texts.capitalised(title), left + 58, top - 24, heading)
    local slot = pockets.keyOf(stack)
    local aside = stack.worn and "✓ equipped" or slot and "hotbar " .. slot or ""
    ui.label(aside, left + GRID_WIDTH, top - 24, { color = ui.colors.quiet, align = RIGHT })
    local body = { wrap = GRID_WIDTH, hangs = true }
    local _, height = ui.label(details, left, top - 56, body)
    body.color = ui.colors.loud
    ui.label(belongings.comparison(stack, player.inventory) or "", left, top - 64 - height, body)
end

---@private
---@param left number
---@param y number
function SheetScreen:drawButtons(left, y)
    local stack, choices = self.stacks[self.chosen], {}
    local verb = stack and pockets.verbFor(stack)
    choices[1] = verb and { verb, "confirm" }
    if verb == "Use" and Inventory.definitionOf(stack).throw then
        table.insert(choices, { "Throw", "explore" })
    end
    choices[#choices + 1] = stack and { "Drop", "rest" }
    if #self.stacks > PAGE then
        local page = ("Page %d/%d"):format(
            (self.chosen - 1) // PAGE + 1,
            (#self.stacks - 1) // PAGE + 1
        )
        table.insert(choices, { page, "page" })
    end
    table.insert(choices, { "Close", "back" })
    local width = math.min(192, (GRID_WIDTH + GAP) / #choices)
    for index, choice in ipairs(choices) do
        local x = left + (index == #choices and GRID_WIDTH + GAP - width or (index - 1) * width)
        local key = keys.labelFor(choice[2])
        local label = key and ("%s (%s)"):format(choice[1], key) or choice[1]
        self.app.buttons:labelled(ui.area(x, y, width - GAP, 44), label, function()
            self:press(choice[2])
        end)
    end
end

function SheetScreen:draw()
    local area, stack = ui.dialog(campaign.hero().name, 860, 540), self.stacks[self.chosen]
    local top, left = area.y + area.height - 72, area.x + area.width - GRID_WIDTH - 24
    drawCharacter(self.play.session.run, area.x + 24, top)
    self:drawGrid(left, top)
    top = top - ROWS * (CELL + GAP) - 8
    if stack then
        self:drawDetails(stack, left, top)
    else
        local lettering = { color = ui.colors.quiet, align = CENTER }
        ui.label(
            campaign.words("{Their} pockets are empty."),
            left + GRID_WIDTH / 2,
            top - 70,
            lettering
        )
    end
    self:drawButtons(left, area.y + 20)
end

---@param meaning string
function SheetScreen:press(meaning)
    local stack, last = self.stacks[self.chosen], math.max(1, #self.stacks)
    if MOVES[meaning] then
        local chosen = self.chosen + MOVES[meaning]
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
