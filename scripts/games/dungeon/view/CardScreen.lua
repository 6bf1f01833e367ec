local keys = require("games.dungeon.view.keys")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

---@class Card: Tip
---@field aside? string
---@field preference? integer higher for the likelier choice
---@field action fun()

---A question, and a column of cards that answer it. With too many, those round the chosen one show.
---@class CardScreen: Screen
---@field chosen? integer none at first, so that a key that was meant for the game picks nothing
---@field leaving string the label of the button that closes it
---@field otherwise? fun(meaning: string) is given the keys that mean nothing here
---@field private app App
---@field private heading string
---@field private cards Card[]
---@field private first integer the top one that shows
---@overload fun(app: App, heading: string, cards: Card[]): CardScreen
local CardScreen = class()

local WIDTH, MARGIN, GAP, ICON, FOOT = 720, 24, 6, 48, 64
local TEXT_LEFT, TITLE_HEIGHT, ASIDE_WIDTH = ICON + 44, 30, 150
local MOVES = { north = -1, south = 1, west = -1, east = 1 }

local function headingStyle()
    local lettering = { font = "title", size = 20, color = ui.colors.loud, hangs = true }
    lettering.align, lettering.wrap = CENTER, WIDTH - 2 * MARGIN
    return lettering
end

local function detailsStyle()
    return { size = 15, hangs = true, wrap = WIDTH - 2 * MARGIN - TEXT_LEFT - 10 }
end

function CardScreen:init(app, heading, cards)
    self.app, self.heading, self.cards = app, heading, cards
    self.first, self.leaving = 1, "Back"
end

---@param card Card
---@return number
local function heightOf(card)
    local words = card.details ~= "" and select(2, ui.measure(card.details, detailsStyle())) or 0
    return math.max(card.sprite and ICON + 8 or 44, TITLE_HEIGHT + words + 8)
end

---Scrolls no further than it must to show the chosen card.
---@private
---@param room number
---@return integer last the bottom one that shows
---@return number height of those that do
function CardScreen:scroll(room)
    self.first = math.min(self.first, self.chosen or self.first)
    local last, height = self.first, heightOf(self.cards[self.first]) + GAP
    while self.cards[last + 1] and height + heightOf(self.cards[last + 1]) + GAP <= room do
        last, height = last + 1, height + heightOf(self.cards[last + 1]) + GAP
    end
    if last < (self.chosen or 0) then
        self.first = self.first + 1
        return self:scroll(room)
    end
    return last, height
end

---@private
---@param number integer
---@param area Area
function CardScreen:drawCard(number, area)
    local card, middle, top = self.cards[number], area.y + area.height / 2, area.y + area.height
    self.app.buttons:face(area, card.action, number == self.chosen)
    local key = { font = "bold", color = ui.colors.loud, align = CENTER }
    ui.label(number <= 9 and tostring(number) or "", area.x + 18, middle, key)
    if card.sprite then
        sprites.draw(card.sprite, area.x + 34 + ICON / 2, middle, ICON)
    end
    local left = area.x + (card.sprite and TEXT_LEFT or 40)
    local y = card.details == "" and middle or top - TITLE_HEIGHT / 2 - 3
    local room = area.x + area.width - left - (card.aside and ASIDE_WIDTH or 10)
    ui.label(texts.capitalised(card.title), left, y, { size = 17, font = "bold", within = room })
    local aside = { size = 14, color = ui.colors.quiet, align = RIGHT, within = ASIDE_WIDTH - 20 }
    ui.label(card.aside or "", area.x + area.width - 12, y, aside)
    ui.label(card.details, left, top - TITLE_HEIGHT, detailsStyle())
end

---@private
---@param area Area
---@param last integer
function CardScreen:drawFoot(area, last)
    local buttons, right = self.app.buttons, area.x + area.width - MARGIN
    local label = ("%s (%s)"):format(self.leaving, keys.labelFor("back"))
    buttons:labelled(ui.area(ui.width / 2 - 90, area.y + 16, 180, 40), label, function()
        self:press("back")
    end)
    if self.first > 1 then
        buttons:labelled(ui.area(right - 110, area.y + 16, 52, 40), "▲", function()
            self.chosen = self.first - 1
        end)
    end
    if last < #self.cards then
        buttons:labelled(ui.area(right - 52, area.y + 16, 52, 40), "▼", function()
            self.chosen = last + 1
        end)
    end
end

function CardScreen:draw()
    local headingHeight = select(2, ui.measure(self.heading, headingStyle())) + 36
    local last, height = self:scroll(ui.height - 32 - headingHeight - FOOT)
    local area = ui.dialog("", WIDTH, headingHeight + height + FOOT)
    local top = area.y + area.height
    ui.label(self.heading, ui.width / 2, top - 20, headingStyle())
    top = top - headingHeight
    for number = self.first, last do
        local own = heightOf(self.cards[number])
        self:drawCard(number, ui.area(area.x + MARGIN, top - own, area.width - 2 * MARGIN, own))
        top = top - own - GAP
    end
    self:drawFoot(area, last)
end

---@param meaning string
function CardScreen:press(meaning)
    local numbered = self.cards[tonumber(meaning:match("^slot (%d)$") or "")]
    if numbered then
        numbered.action()
    elseif (MOVES[meaning] or meaning == "confirm") and not self.chosen then
        self.chosen = 1
    elseif MOVES[meaning] then
        self.chosen = (self.chosen - 1 + MOVES[meaning]) % #self.cards + 1
    elseif meaning == "confirm" then
        self.cards[self.chosen].action()
    elseif meaning == "back" then
        self.app:close()
    elseif self.otherwise then
        self.otherwise(meaning)
    end
end

return CardScreen
