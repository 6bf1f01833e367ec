local controls = require("dungeon.view.controls")
local describe = require("dungeon.view.describe")
local lists = require("lib.lists")
local pockets = require("dungeon.view.pockets")
local sprites = require("dungeon.view.sprites")
local texts = require("lib.texts")
local tinyMap = require("dungeon.view.tinyMap")
local tips = require("dungeon.view.tips")
local ui = require("interface.ui")

---What is drawn over the map: Dot's numbers, her items, statuses and quests, and the tiny map.
---@class Hud
---@field buttons Buttons
---@field bottom number where the left column ends
---@field private press fun(meaning: string)
---@field private tip? Tip for what the pointer is over
---@overload fun(buttons: Buttons, press: fun(meaning: string)): Hud
local Hud = class()

local MARGIN, SLOT, SLOTS_ACROSS, CHIP = 14, 44, 6, 26
local LEFT_WIDTH, MAP_WIDTH, MAP_HEIGHT, WIDEST_BOSS_BAR = 300, 236, 172, 440

function Hud:init(buttons, press)
    self.buttons, self.press = buttons, press
end

---@private
---@param meaning string
---@return fun()
function Hud:pressing(meaning)
    return function()
        self.press(meaning)
    end
end

---@private
---@param run GameRunner
function Hud:drawCharacter(run)
    local player, sheet = run.player, run.player.sheet
    local area = ui.area(MARGIN, ui.height - MARGIN - 98, LEFT_WIDTH, 98)
    self.buttons:add(area, self:pressing("sheet"))
    self.bottom = area.y - 8
    ui.panel(area)
    local left, top = area.x + 14, area.y + area.height
    ui.label("Depth " .. run.level.depth, left, top - 20, { font = "bold", color = ui.colors.loud })
    local place = { size = 14, color = ui.colors.quiet, align = RIGHT, within = 180 }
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
---@param player Player
function Hud:drawItems(player)
    local top = self.bottom
    for number, stack in ipairs(pockets.hotbar(player)) do
        local column, row = (number - 1) % SLOTS_ACROSS, (number - 1) // SLOTS_ACROSS
        local x, y = MARGIN + column * (SLOT + 7), top - SLOT - row * (SLOT + 7)
        local area = ui.area(x, y, SLOT, SLOT)
        self.buttons:face(area, self:pressing("slot " .. number))
        sprites.drawStack(stack, area)
        local key = { size = 12, font = "bold", color = ui.colors.loud, shadow = true }
        ui.label(tostring(number), x + 4, y + SLOT - 9, key)
        if ui.contains(area, self.buttons.pointer) then
            local title, details = describe.stack(stack)
            local note = describe.comparison(stack, player.inventory)
            self.tip = { title = title, details = details, note = note }
        end
        self.bottom = y - 7
    end
end

---@private
---@param player Player
function Hud:drawStatuses(player)
    local x, y = MARGIN, self.bottom - CHIP
    for _, status in ipairs(describe.statuses(player)) do
        local shade = status.harmful and ui.colors.bad or ui.colors.good
        local words = (status.harmful and "▼ " or "") .. status.label
        local lettering, indent = { size = 14, color = shade }, status.badge and CHIP + 2 or 8
        local width = indent + ui.measure(words, lettering) + 8
        if x > MARGIN and x + width > MARGIN + LEFT_WIDTH then
            x, y = MARGIN, y - CHIP - 4
        end
        local area = ui.area(x, y, width, CHIP)
        ui.panel(area)
        if status.badge then
            sprites.draw(status.badge, x + CHIP / 2 + 1, y + CHIP / 2, CHIP - 4)
        end
        ui.label(words, x + indent, y + CHIP / 2, lettering)
        if self.buttons:add(area) then
            self.tip = { title = status.label, details = status.description, sprite = status.badge }
        end
        x, self.bottom = x + width + 4, y - 4
    end
end

---As many as fit above the arrows. The journal has them all.
---@private
---@param run GameRunner
---@param top number
function Hud:drawQuests(run, top)
    local left, lettering = ui.width - MARGIN - MAP_WIDTH, { size = 14, wrap = MAP_WIDTH - 38 }
    for _, quest in ipairs(describe.quests(run)) do
        local words = quest.progress and ("%s: %s"):format(quest.name, quest.progress) or quest.name
        local height = select(2, ui.measure(words, lettering)) + 10
        local area = ui.area(left, top - height, MAP_WIDTH, height)
        if area.y < controls.PAD_SIDE + 4 then
            return
        end
        ui.panel(area)
        sprites.draw("badge_quest", left + 16, top - height / 2, 20)
        ui.label(words, left + 30, top - height / 2, lettering)
        if self.buttons:add(area, self:pressing("quests")) then
            self.tip = { title = quest.name, details = quest.description }
        end
        top = area.y - 4
    end
end

---@param player Player
---@param top number
local function drawBoss(player, top)
    local boss = lists.find(player:monstersInSight(), function(monster)
        return monster:is("boss")
    end)
    if not boss then
        return
    end
    local left, right = LEFT_WIDTH + 2 * MARGIN, ui.width - MAP_WIDTH - 2 * MARGIN
    local width, middle = math.min(WIDEST_BOSS_BAR, right - left), (left + right) / 2
    local sheet, name = boss.sheet, texts.capitalised((describe.entity(boss)))
    ui.panel(ui.area(middle - width / 2, top - 60, width, 60), nil, ui.colors.bad)
    local lettering = { font = "title", size = 18, align = CENTER, within = width - 24 }
    ui.label(name, middle, top - 18, lettering)
    local bar = ui.area(middle - width / 2 + 14, top - 50, width - 28, 16)
    ui.bar(bar, sheet.health / sheet.maxHealth, ui.colors.health)
    lettering = { size = 13, font = "bold", align = CENTER, shadow = true }
    ui.label(("%d / %d"):format(sheet.health, sheet.maxHealth), middle, top - 42, lettering)
end

---@param run GameRunner
---@param top? number the highest free place in the middle
function Hud:draw(run, top)
    self.tip = nil
    self:drawCharacter(run)
    self:drawItems(run.player)
    self:drawStatuses(run.player)
    local x, y = ui.width - MARGIN - MAP_WIDTH, ui.height - MARGIN - MAP_HEIGHT
    local mapArea = ui.area(x, y, MAP_WIDTH, MAP_HEIGHT)
    self.buttons:add(mapArea, self:pressing("map"))
    tinyMap.draw(run.level, mapArea)
    self:drawQuests(run, y - 8)
    drawBoss(run.player, top or ui.height - MARGIN)
end

function Hud:drawTip()
    tips.draw({ self.tip }, self.buttons.pointer, 36)
end

return Hud
