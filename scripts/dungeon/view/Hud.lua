local Inventory = require("dungeon.rules.Inventory")
local describe = require("dungeon.view.describe")
local drawTinyMap = require("dungeon.view.tinyMap")
local sprites = require("dungeon.view.sprites")
local texts = require("lib.texts")
local ui = require("interface.ui")

---Everything drawn over the map: Dot's numbers, her items, the tiny map and the buttons.
---@class Hud
---@field buttons Buttons
---@field private press fun(meaning: string)
---@field private tip? [string, string] what the pointer is over
---@overload fun(buttons: Buttons, press: fun(meaning: string)): Hud
local Hud = class()

local MARGIN, KEY, SLOT = 14, 54, 44
local HOTKEY_SLOTS = 9

Hud.ACTIONS_HEIGHT = MARGIN + 62

-- Each button's meaning, icon, label and key.
local ACTIONS = {
    { "explore", "explore", "Explore", "X" },
    { "attack", "sword", "Fight", "F" },
    { "rest", "rest", "Rest", "R" },
    { "confirm", "descend", "Descend", "↵" },
    { "sheet", "sheet", "Sheet", "C" },
    { "help", "help", "Help", "H" },
    { "back", "menu", "Menu", "Esc" },
}

-- Each arrow's meaning, column, row and angle.
local ARROWS =
    { { "north", 1, 2, 0 }, { "west", 0, 1, 90 }, { "south", 1, 0, 180 }, { "east", 2, 1, 270 } }

function Hud:init(buttons, press)
    self.buttons, self.press = buttons, press
end

---@private
---@param area Area
---@param meaning string
---@param isChosen? boolean
---@return number x
---@return number y the button's middle
function Hud:button(area, meaning, isChosen)
    self.buttons:face(area, function()
        self.press(meaning)
    end, isChosen)
    return area.x + area.width / 2, area.y + area.height / 2
end

---@private
---@param run GameRunner
function Hud:drawCharacter(run)
    local player, sheet = run.player, run.player.sheet
    local area = ui.area(MARGIN, ui.height - MARGIN - 98, 300, 98)
    self.buttons:add(area, function()
        self.press("sheet")
    end)
    ui.panel(area)
    local left, top = area.x + 14, area.y + area.height
    ui.label("Depth " .. run.level.depth, left, top - 20, { font = "bold", color = ui.colors.loud })
    local place = { size = 14, color = ui.colors.quiet, align = RIGHT }
    ui.label(run.level:definition().name, area.x + area.width - 14, top - 20, place)

    ui.bar(ui.area(left + 14, top - 56, 258, 18), sheet.health / sheet.maxHealth, ui.colors.health)
    sprites.draw("heart", left + 12, top - 47, 30)
    local health = ("%d / %d"):format(sheet.health, sheet.maxHealth)
    ui.label(
        health,
        left + 143,
        top - 47,
        { size = 14, font = "bold", align = CENTER, shadow = true }
    )

    local figures = {
        { "strength", player:stat("strength") },
        { "speed", player:stat("speed") },
        { "chain_mail", player:stat("armour") },
        { "gold", player.gold },
    }
    for index, figure in ipairs(figures) do
        local x = left + 12 + (index - 1) * 64
        sprites.draw(figure[1], x, top - 78, 26)
        ui.label(tostring(figure[2]), x + 17, top - 78, { font = "bold" })
    end
end

---@private
---@param stacks Stack[]
function Hud:drawItems(stacks)
    for number = 1, math.min(#stacks, HOTKEY_SLOTS) do
        local stack = stacks[number]
        local column, row = (number - 1) % 6, (number - 1) // 6
        local area =
            ui.area(MARGIN + column * (SLOT + 7), ui.height - 164 - row * (SLOT + 7), SLOT, SLOT)
        local x, y = self:button(area, "use " .. number, stack.worn)
        sprites.draw(sprites.ofKind(Inventory.definitionOf(stack)), x, y, 36)
        ui.label(
            tostring(number),
            x - 18,
            y + 13,
            { size = 11, color = ui.colors.quiet, shadow = true }
        )
        local badge = (stack.worn and "✓" or "")
            .. (stack.count > 1 and "×" .. stack.count or "")
        ui.label(badge, x + 19, y - 12, { size = 13, font = "bold", align = RIGHT, shadow = true })
        if ui.contains(area, self.buttons.pointer) then
            self.tip = { describe.stack(stack) }
        end
    end
end

---@param run GameRunner
---@param top number
local function drawStatusesAndQuests(run, top)
    local notes = { good = describe.statuses(run.player), loud = describe.quests(run) }
    for tone, lines in pairs(notes) do
        for _, note in ipairs(lines) do
            local lettering =
                { size = 14, color = ui.colors[tone], wrap = 290, hangs = true, shadow = true }
            top = top - select(2, ui.label(note, MARGIN + 4, top, lettering)) - 4
        end
    end
end

---@private
function Hud:drawControls()
    for index, action in ipairs(ACTIONS) do
        local x, y = self:button(ui.area(MARGIN + (index - 1) * 74, MARGIN, 68, 62), action[1])
        sprites.draw(action[2], x, y + 8, 32)
        ui.label(action[3], x, y - 19, { size = 12, align = CENTER })
        ui.label(action[4], x + 30, y + 21, { size = 10, color = ui.colors.quiet, align = RIGHT })
    end

    local function padKey(column, row)
        return ui.area(
            ui.width - MARGIN - KEY - (2 - column) * (KEY + 4),
            MARGIN + row * (KEY + 4),
            KEY,
            KEY
        )
    end
    for _, arrow in ipairs(ARROWS) do
        pushMatrix()
        translate(self:button(padKey(arrow[2], arrow[3]), arrow[1]))
        rotate(arrow[4])
        sprites.draw("arrow", 0, 0, 34)
        popMatrix()
    end
    local x, y = self:button(padKey(1, 1), "wait")
    sprites.draw("wait", x, y, 32)
end

---@param title string
---@param details string
---@param pointer vec2
function Hud.drawTip(title, details, pointer)
    local heading, body = { font = "bold", hangs = true }, { size = 14, wrap = 280, hangs = true }
    local bodyWidth, bodyHeight = ui.measure(details, body)
    local width, height = math.max(bodyWidth, (ui.measure(title, heading))) + 24, bodyHeight + 44
    local x = math.min(pointer.x + 26, ui.width - width - MARGIN)
    local y = math.max(pointer.y - height - 20, MARGIN)
    ui.panel(ui.area(x, y, width, height))
    ui.label(texts.capitalised(title), x + 12, y + height - 10, heading)
    ui.label(details, x + 12, y + height - 34, body)
end

---All but the controls.
---@param run GameRunner
function Hud:drawStatus(run)
    self:drawCharacter(run)
    self:drawItems(run.player.inventory.stacks)
    local itemRows = (math.min(#run.player.inventory.stacks, HOTKEY_SLOTS) + 5) // 6
    drawStatusesAndQuests(run, ui.height - 122 - itemRows * (SLOT + 7))
    local mapArea = ui.area(ui.width - MARGIN - 236, ui.height - MARGIN - 172, 236, 172)
    self.buttons:add(mapArea)
    drawTinyMap(run.level, mapArea)
end

---@param run GameRunner
function Hud:draw(run)
    self.tip = nil
    self:drawStatus(run)
    self:drawControls()
    if self.tip then
        Hud.drawTip(self.tip[1], self.tip[2], self.buttons.pointer)
    end
end

return Hud
