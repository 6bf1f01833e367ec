local Inventory = require("games.dungeon.rules.Inventory")
local belongings = require("games.dungeon.view.belongings")
local campaign = require("games.dungeon.rules.campaign")
local controls = require("games.dungeon.view.controls")
local describe = require("games.dungeon.view.describe")
local displays = require("games.dungeon.rules.displays")
local keys = require("games.dungeon.view.keys")
local lamps = require("games.dungeon.view.lamps")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local pockets = require("games.dungeon.view.pockets")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local tinyMap = require("games.dungeon.view.tinyMap")
local tips = require("games.dungeon.view.tips")
local ui = require("engine.ui.ui")

---What is drawn over the map: the hero's numbers, items, statuses and quests, and the tiny map.
---@class Hud
---@field buttons Buttons
---@field bottom number where the left column ends
---@field private press fun(meaning: string)
---@field tip? Tip for what the pointer is over
---@field private ways? { level: Dungeon, turn: integer, tiles: Tile[] }
---@overload fun(buttons: Buttons, press: fun(meaning: string)): Hud
local Hud = class()

local MARGIN, SLOT, SLOTS_ACROSS, GAP, CHIP = 10, 36, 6, 4, 24
local LEFT_WIDTH, MAP_WIDTH, MAP_HEIGHT, WIDEST_BOSS_BAR = 236, 190, 134, 440
local PADDING, ROW, ICON, TRAIT = 8, 20, 20, 28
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

---Makes an area a button that says what it is when pointed at.
---@package
---@param area Area
---@param meaning string
---@param tip Tip
function Hud:explain(area, meaning, tip)
    if self.buttons:add(area, self:pressing(meaning)) then
        self.tip = tip
        tip.details = campaign.words(tip.details)
    end
end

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

---@private
---@param run GameRunner
---@param row Area
function Hud:drawPlace(run, row)
    local depth, name = describe.depth(run.level), describe.region(run.level)
    local lettering = { size = 14, font = "bold", color = ui.colors.loud, within = row.width }
    local taken = ui.label(depth or name, row.x, row.y + ROW / 2, lettering) + 8
    if depth then
        lettering = { size = 13, color = ui.colors.quiet, align = RIGHT }
        lettering.within = row.width - taken
        ui.label(name, row.x + row.width, row.y + ROW / 2, lettering)
    end
    local title = depth and depth .. ": " .. name or name
    self:explain(row, "map", { title = title, details = campaign.get().description })
end

---@private
---@param run GameRunner
---@param row Area
function Hud:drawHealth(run, row)
    local sheet = run.player.sheet
    local words = ("%d / %d"):format(sheet.health, sheet.maxHealth)
    drawGauge(row, "heart", sheet.health / sheet.maxHealth, ui.colors.health, words)
    local details = "With none left, {hero} is defeated. Resting heals {them}."
    self:explain(row, "sheet", { title = "Health " .. words, details = details, sprite = "heart" })
end

---@private
---@param run GameRunner
---@param row Area
function Hud:drawLamp(run, row)
    local player = run.player
    local state, icon = lamps.stateOf(player), lamps.spriteOf(player)
    local words = ("%s, %d oil"):format(texts.capitalised(state), player.oil)
    drawGauge(row, icon, player.oil / numbers.lampOil, OIL, words)
    local effect = player.oil > 0 and ("It %s. "):format(lamps.effectOf(player.lamp)) or ""
    local details = effect
        .. "It fills itself from a flask. With no oil left, the dark sends shades."
    self:explain(row, "lamp", { title = "The lamp is " .. state, details = details, sprite = icon })
end

---@private
---@param run GameRunner
---@param row Area
function Hud:drawFigures(run, row)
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
        self:explain(area, "sheet", tip)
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

---@private
---@param run GameRunner
function Hud:drawCharacter(run)
    local rows = { self.drawPlace, self.drawHealth, campaign.get().lamp and self.drawLamp or nil }
    for index, reading in ipairs(displays.readings(run)) do
        rows[#rows + 1] = index <= MOST_METERS and meterRow(reading) or nil
    end
    table.insert(rows, self.drawFigures)
    local height = #rows * ROW + PADDING
    local area = ui.area(MARGIN, ui.height - MARGIN - height, LEFT_WIDTH, height)
    self.buttons:add(area, self:pressing("sheet"))
    ui.panel(area)
    for index, drawRow in ipairs(rows) do
        local y = area.y + height - PADDING / 2 - index * ROW
        drawRow(self, run, ui.area(area.x + PADDING, y, LEFT_WIDTH - 2 * PADDING, ROW))
    end
    self.bottom = area.y - GAP
end

---@param area Area
---@param turns integer until an ability is ready
local function drawWait(area, turns)
    if turns > 0 then
        local lettering = { font = "bold", align = CENTER, shadow = true, within = area.width - 4 }
        ui.panel(area, ui.colors.veil)
        ui.label(tostring(turns), area.x + area.width / 2, area.y + area.height / 2 - 4, lettering)
    end
end

---A row of small pictures: her abilities that are not tools, and then her lessons.
---@private
---@param player Player
function Hud:drawTraits(player)
    local x, y = MARGIN, self.bottom - TRAIT
    local function place(meaning, tip)
        if x + TRAIT > MARGIN + LEFT_WIDTH then
            x, y = MARGIN, y - TRAIT - 2
        end
        local area = ui.area(x, y, TRAIT, TRAIT)
        sprites.draw(tip.sprite, x + TRAIT / 2, y + TRAIT / 2, TRAIT - 2)
        self:explain(area, meaning, tip)
        x, self.bottom = x + TRAIT + 2, y - GAP
        return area
    end
    for _, note in ipairs(belongings.abilities(player)) do
        if not pockets.hasToolFor(player, note.id) then
            local tip = { title = note.name, details = note.description, sprite = note.sprite }
            drawWait(place("ready " .. note.id, tip), note.turns)
        end
    end
    for _, lesson in ipairs(player:lessons()) do
        local details = belongings.trait(lesson)
        place(
            "lessons",
            { title = lesson.name, details = details, sprite = sprites.ofKind(lesson) }
        )
    end
end

---@private
---@param run GameRunner
function Hud:drawReminder(run)
    if run.choices.waiting[1] then
        local area, key = ui.area(MARGIN, self.bottom - 30, LEFT_WIDTH, 30), keys.labelFor("choose")
        local words = key and ("A choice is waiting (%s)"):format(key) or "A choice is waiting"
        self.buttons:face(area, self:pressing("choose"), true)
        local lettering = { size = 14, font = "bold", align = CENTER, within = LEFT_WIDTH - 12 }
        ui.label(words, MARGIN + LEFT_WIDTH / 2, area.y + area.height / 2, lettering)
        self.bottom = area.y - GAP
    end
end

---One that runs out leaves a gap, so that a click too many uses nothing.
---@param stacks table<integer, Stack|false>
---@return integer[] pockets those that are drawn
local function slotsOf(stacks)
    local slots = {}
    for pocket = 2 * pockets.KEYS, 1, -1 do
        if stacks[pocket] or stacks[pocket] == nil and slots[1] and pocket <= pockets.KEYS then
            table.insert(slots, 1, pocket)
        end
    end
    return slots
end

---@private
---@param player Player
function Hud:drawItems(player)
    local top, stacks = self.bottom, pockets.hotbar(player)
    for index, pocket in ipairs(slotsOf(stacks)) do
        local column, row = (index - 1) % SLOTS_ACROSS, (index - 1) // SLOTS_ACROSS
        local x, y = MARGIN + column * (SLOT + GAP), top - SLOT - row * (SLOT + GAP)
        local area, stack = ui.area(x, y, SLOT, SLOT), stacks[pocket]
        self.buttons:face(area, self:pressing("pocket " .. pocket))
        if stack then
            sprites.drawStack(stack, area)
            local ability = pockets.isTool(stack) and Inventory.definitionOf(stack).ability
            drawWait(area, ability and player:turnsUntil(ability) or 0)
        end
        local key = { size = 11, font = "bold", color = ui.colors.loud, shadow = true }
        ui.label(stack and pockets.keyOf(stack) or tostring(pocket), x + 3, y + SLOT - 8, key)
        if stack and ui.contains(area, self.buttons.pointer) then
            local title, details = belongings.stack(stack)
            local note = belongings.comparison(stack, player.inventory)
            self.tip = { title = title, details = details, note = note }
        end
        self.bottom = y - GAP
    end
end

---@private
---@param player Player
function Hud:drawStatuses(player)
    local x, y = MARGIN, self.bottom - CHIP
    for _, status in ipairs(describe.statuses(player)) do
        local shade = status.harmful and ui.colors.bad or ui.colors.good
        local words = (status.harmful and "▼ " or "") .. status.label
        local lettering, indent = { size = 13, color = shade }, status.badge and CHIP + 2 or 8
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
    local left, lettering = ui.width - MARGIN - MAP_WIDTH, { size = 13, wrap = MAP_WIDTH - 38 }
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

---Finding them means asking every entity, so it is done once a turn, not in each frame.
---@private
---@param run GameRunner
---@return Tile[]
function Hud:waysIn(run)
    if not (self.ways and self.ways.level == run.level and self.ways.turn == run.turn) then
        local tiles = lists.map(describe.knownWays(run.player), function(way)
            return way:tile()
        end)
        self.ways = { level = run.level, turn = run.turn, tiles = tiles }
    end
    return self.ways.tiles
end

---@param run GameRunner
---@param top? number the highest free place in the middle
function Hud:draw(run, top)
    self.tip = nil
    self:drawCharacter(run)
    self:drawItems(run.player)
    self:drawTraits(run.player)
    self:drawStatuses(run.player)
    self:drawReminder(run)
    local x, y = ui.width - MARGIN - MAP_WIDTH, ui.height - MARGIN - MAP_HEIGHT
    local mapArea = ui.area(x, y, MAP_WIDTH, MAP_HEIGHT)
    local legend = "All that {hero} has seen. The dot is {them}, and a square is a way on."
    self:explain(mapArea, "map", { title = "Map", details = legend, sprite = "map" })
    tinyMap.draw(run.level, mapArea, self:waysIn(run))
    self:drawQuests(run, y - GAP)
    drawBoss(run.player, top or ui.height - MARGIN)
end

---Beside the panels, so that it hides none of them.
function Hud:drawTip()
    local pointer, isLow = self.buttons.pointer, self.buttons.pointer.y <= controls.HEIGHT
    local clear = math.max(LEFT_WIDTH + MARGIN, math.min(ui.width - MAP_WIDTH - MARGIN, pointer.x))
    tips.draw({ self.tip }, isLow and pointer or vec2(clear, pointer.y), GAP, controls.HEIGHT + 8)
end

return Hud
