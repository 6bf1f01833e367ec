local Inventory = require("games.dungeon.rules.Inventory")
local belongings = require("games.dungeon.view.belongings")
local campaign = require("games.dungeon.rules.campaign")
local controls = require("games.dungeon.view.controls")
local describe = require("games.dungeon.view.describe")
local heroPanel = require("games.dungeon.view.heroPanel")
local hudLayout = require("games.dungeon.view.hudLayout")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local pockets = require("games.dungeon.view.pockets")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local tinyMap = require("games.dungeon.view.tinyMap")
local tips = require("games.dungeon.view.tips")
local ui = require("engine.ui.ui")

---What is drawn over the map: the hero's numbers, items, statuses and quests, and the tiny map.
---@class Hud
---@field buttons Buttons
---@field layout HudLayout
---@field bottom number where the left column ends
---@field private press fun(meaning: string)
---@field tip? Tip for what the pointer is over
---@field private ways? { level: Dungeon, turn: integer, tiles: Tile[] }
---@overload fun(buttons: Buttons, press: fun(meaning: string)): Hud
local Hud = class()

local GAP, CHIP, TRAIT, REMINDER_WIDTH = 4, 24, 28, 108
local NARROWEST_BOSS_BAR, WIDEST_BOSS_BAR, BOSS_HEIGHT = 240, 440, 60

function Hud:init(buttons, press)
    self.buttons, self.press = buttons, press
end

---@param meaning string
---@return fun()
function Hud:pressing(meaning)
    return function()
        self.press(meaning)
    end
end

---Makes an area a button that says what it is when pointed at. In a compact layout, one that is too
---small for a finger only says what it is.
---@param area Area
---@param meaning string
---@param tip Tip
function Hud:explain(area, meaning, tip)
    if not ui.isCompact or area.height >= ui.FINGER then
        self.buttons:add(area, self:pressing(meaning))
    end
    if self.buttons:isOver(area) then
        self.tip = tip
        tip.details = campaign.words(tip.details)
    end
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
    local left, side = self.layout.margin, ui.isCompact and ui.FINGER or TRAIT
    local x, y = left, self.bottom - side
    local function place(meaning, tip)
        if x + side > left + self.layout.reach then
            x, y = left, y - side - 2
        end
        local area = ui.area(x, y, side, side)
        sprites.draw(tip.sprite, x + side / 2, y + side / 2, (side + TRAIT) / 2 - 2)
        self:explain(area, meaning, tip)
        x, self.bottom = x + side + 2, y - GAP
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

---On a phone it goes under the tiny map: beside the pockets, or clear of a boss's bar.
---@private
---@param map Area
function Hud:drawReminder(map)
    local height = ui.isCompact and ui.FINGER or 30
    local area = ui.area(self.layout.margin, self.bottom - height, self.layout.panelWidth, height)
    local words = keys.captioned("A choice is waiting", "choose")
    local lettering = { size = 14, font = "bold", align = CENTER }
    if ui.isPhone then
        local y = map.y - GAP - height - (ui.isShort and CHIP + GAP or 0)
        area = ui.area(map.x + map.width - REMINDER_WIDTH, y, REMINDER_WIDTH, height)
    end
    if not ui.isShort then
        self.bottom = area.y - GAP
    end
    lettering[ui.isPhone and "wrap" or "within"] = area.width - 12
    self.buttons:face(area, self:pressing("choose"), true)
    ui.label(words, area.x + area.width / 2, area.y + area.height / 2, lettering)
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
---@param pocket integer
---@param stack Stack|false|nil
---@param area Area
function Hud:drawPocket(player, pocket, stack, area)
    self.buttons:face(area, self:pressing("pocket " .. pocket))
    if stack then
        sprites.drawStack(stack, area)
        local ability = pockets.isTool(stack) and Inventory.definitionOf(stack).ability
        drawWait(area, ability and player:turnsUntil(ability) or 0)
    end
    if not ui.isTouch then
        local key = { size = ui.isCompact and 12 or 11, font = "bold", color = ui.colors.loud }
        key.shadow = true
        local label = stack and pockets.keyOf(stack) or tostring(pocket)
        ui.label(label, area.x + 3, area.y + area.height - 8, key)
    end
    if stack and self.buttons:isOver(area) then
        local title, details = belongings.stack(stack)
        local note = belongings.comparison(stack, player.inventory)
        self.tip = { title = title, details = details, note = note }
    end
end

---If there are too many, the last place opens the sheet.
---@private
---@param player Player
---@param width number
function Hud:drawItems(player, width)
    local layout, top, stacks = self.layout, self.bottom, pockets.hotbar(player)
    local slots, step = slotsOf(stacks), layout.slot + GAP
    local across = math.floor((width + GAP) / step)
    local places = math.min(#slots, across * layout.slotRows)
    for index = 1, places do
        local column, row = (index - 1) % across, (index - 1) // across
        local x, y = layout.margin + column * step, top - layout.slot - row * step
        local area = ui.area(x, y, layout.slot, layout.slot)
        if index == places and places < #slots then
            self.buttons:labelled(area, "+" .. #slots - places + 1, self:pressing("sheet"))
        else
            self:drawPocket(player, slots[index], stacks[slots[index]], area)
        end
        self.bottom = y - GAP
    end
end

---@private
---@param player Player
function Hud:drawStatuses(player)
    local left = self.layout.margin
    local x, y = left, self.bottom - CHIP
    for _, status in ipairs(describe.statuses(player)) do
        local shade = status.harmful and ui.colors.bad or ui.colors.good
        local words = (status.harmful and "▼ " or "") .. status.label
        local lettering, indent = { size = 13, color = shade }, status.badge and CHIP + 2 or 8
        local width = indent + ui.measure(words, lettering) + 8
        if x > left and x + width > left + self.layout.reach then
            x, y = left, y - CHIP - 4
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
---@param map Area the tiny map, which they go under
function Hud:drawQuests(run, map)
    local left, top, lettering = map.x, map.y - GAP, { size = 13, wrap = map.width - 38 }
    for _, quest in ipairs(describe.quests(run)) do
        local words = quest.progress and ("%s: %s"):format(quest.name, quest.progress) or quest.name
        local height = select(2, ui.measure(words, lettering)) + 10
        height = math.max(height, ui.isCompact and ui.FINGER or 0)
        local area = ui.area(left, top - height, map.width, height)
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

---On a phone, its name is inside the bar.
---@param boss Entity
---@param area Area
local function drawBossBar(boss, area)
    local sheet, name = assert(boss.sheet), texts.capitalised((describe.entity(boss)))
    local words, middle = ("%d / %d"):format(sheet.health, sheet.maxHealth), area.x + area.width / 2
    local inset = ui.isPhone and vec2(4, 4) or vec2(14, 10)
    local bar = ui.area(area.x + inset.x, area.y + inset.y, area.width - 2 * inset.x, 16)
    ui.panel(area, nil, ui.colors.bad)
    ui.bar(bar, sheet.health / sheet.maxHealth, ui.colors.health)
    if not ui.isPhone then
        local title = { font = "title", size = 18, align = CENTER, within = area.width - 24 }
        ui.label(name, middle, area.y + area.height - 18, title)
    end
    local lettering =
        { size = 13, font = "bold", align = CENTER, shadow = true, within = bar.width }
    ui.label(ui.isPhone and name .. "  " .. words or words, middle, bar.y + 8, lettering)
end

---Between the panels, or lower if there is no room there.
---@private
---@param player Player
---@param top number
---@param map Area the tiny map
function Hud:drawBoss(player, top, map)
    local boss = lists.find(player:monstersInSight(), function(monster)
        return monster:is("boss")
    end)
    if not boss then
        return
    end
    local layout, height = self.layout, ui.isPhone and CHIP or BOSS_HEIGHT
    local left, right = layout.panelWidth + 2 * layout.margin, map.x - layout.margin
    if ui.isShort and right - left < NARROWEST_BOSS_BAR then
        right, top = map.x + map.width, map.y - GAP
    elseif ui.isCompact and right - left < NARROWEST_BOSS_BAR then
        left, right, top = layout.margin, layout.margin + layout.reach, self.bottom
        self.bottom = top - height - GAP
    end
    local width, middle = math.min(WIDEST_BOSS_BAR, right - left), (left + right) / 2
    drawBossBar(boss, ui.area(middle - width / 2, top - height, width, height))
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

---A phone leaves the lessons and the quests to the journal.
---@param run GameRunner
---@param top? number the highest free place in the middle
---@param right? number where the free width ends
function Hud:draw(run, top, right)
    local layout = hudLayout()
    self.tip, self.layout = nil, layout
    local panel = heroPanel.draw(self, run)
    self.bottom = panel.y - GAP
    local height = ui.isNarrow and panel.height or layout.mapHeight
    local x = (right or ui.width) - layout.margin - layout.mapWidth
    local mapArea = ui.area(x, ui.height - layout.margin - height, layout.mapWidth, height)
    local legend = "All that {hero} has seen. The dot is {them}, and a square is a way on."
    self:explain(mapArea, "map", { title = "Map", details = legend, sprite = "map" })
    tinyMap.draw(run.level, mapArea, self:waysIn(run))
    local isAsking = run.choices.waiting[1] ~= nil
    local besidePockets = isAsking and ui.isNarrow
    self:drawItems(run.player, layout.reach - (besidePockets and REMINDER_WIDTH + GAP or 0))
    if besidePockets then
        self:drawReminder(mapArea)
    elseif not ui.isPhone then
        self:drawTraits(run.player)
        self:drawQuests(run, mapArea)
    end
    self:drawStatuses(run.player)
    if isAsking and not besidePockets then
        self:drawReminder(mapArea)
    end
    self:drawBoss(run.player, top or ui.height - layout.margin, mapArea)
end

---Clear of the panels, so that it hides none of them, and of the finger.
---@param bottom number the top of the buttons
function Hud:drawTip(bottom)
    local pointer, layout = self.buttons.pointer, self.layout
    local left, right = layout.reach + layout.margin, ui.width - layout.mapWidth - layout.margin
    local place = pointer.y <= bottom and pointer
        or vec2(math.max(left, math.min(right, pointer.x)), pointer.y)
    tips.draw({ self.tip }, ui.isPhone and vec2(left, ui.height / 2) or place, GAP, bottom + 8)
end

return Hud
