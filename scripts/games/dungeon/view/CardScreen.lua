local Dialog = require("engine.ui.Dialog")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
local keys = require("games.dungeon.view.keys")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

---@class Card: Tip
---@field aside? string
---@field preference? integer higher for the likelier choice
---@field action fun()

---A question, and a column of cards that answer it.
---@class CardScreen: Screen
---@field chosen? integer none at first, so that a key that was meant for the game picks nothing
---@field leaving string the label of the button that closes it
---@field otherwise? fun(meaning: string) is given the keys that mean nothing here
---@field private app App
---@field private heading string
---@field private cards Card[]
---@field private dialog Dialog
---@overload fun(app: App, heading: string, cards: Card[]): CardScreen
local CardScreen = class()

local PANEL_WIDTH, GAP, PADDING, NUMBER_WIDTH, TITLE_HEIGHT = 732, 6, 10, 24, 30
local MOVES = { north = -1, south = 1, west = -1, east = 1 }

function CardScreen:init(app, heading, cards)
    self.app, self.heading, self.cards = app, heading, cards
    self.dialog, self.leaving = Dialog(app.buttons, PANEL_WIDTH), "Back"
end

---@param card Card
---@param x number
---@param y number
---@param width number
local function drawTitle(card, x, y, width)
    local aside = { size = 14, color = ui.colors.quiet, align = RIGHT, within = width / 2 }
    local taken = card.aside and ui.measure(card.aside, aside) + PADDING or 0
    local lettering = { size = ui.isPhone and 15 or 17, font = "bold", within = width - taken }
    ui.label(texts.capitalised(card.title), x, y, lettering)
    ui.label(card.aside or "", x + width, y, aside)
end

---@param card Card
---@param width number
---@return Block
local function titleOf(card, width)
    if ui.isCompact and not card.aside then -- an answer may be a whole sentence
        local lettering = { size = ui.isPhone and 15 or 17, font = "bold" }
        return blocks.words(texts.capitalised(card.title), lettering, width, 3)
    end
    local function draw(area)
        drawTitle(card, area.x, area.y + area.height / 2, width)
    end
    return { height = TITLE_HEIGHT - 6, draw = draw }
end

---@private
---@param number integer
---@param width number
---@return Block
function CardScreen:cardBlock(number, width)
    local card, icon = self.cards[number], ui.isNarrow and 40 or 48
    local iconLeft = PADDING + (ui.isTouch and 0 or NUMBER_WIDTH)
    local indent = iconLeft + (card.sprite and icon + PADDING or GAP)
    local room = width - indent - PADDING
    local lines = { titleOf(card, room) }
    if card.details ~= "" then
        lines[2] = blocks.words(card.details, { size = ui.isPhone and 14 or 15 }, room)
    end
    local function draw(area)
        local middle = area.y + area.height / 2
        self.app.buttons:face(area, card.action, number == self.chosen)
        if number <= 9 and not ui.isTouch then
            local key = { font = "bold", color = ui.colors.loud, align = CENTER }
            ui.label(tostring(number), area.x + 18, middle, key)
        end
        if card.sprite then
            sprites.draw(card.sprite, area.x + iconLeft + icon / 2, middle, icon)
        end
        blocks.draw(lines, area.x + indent, middle + blocks.heightOf(lines) / 2, room)
    end
    local height = math.max(card.sprite and icon + 8 or ui.FINGER, blocks.heightOf(lines) + 14)
    return { height = height, draw = draw, gap = GAP, isChosen = number == self.chosen }
end

function CardScreen:draw()
    local width = self.dialog:innerWidth()
    local lettering = { font = "title", size = ui.isPhone and 17 or 20, align = CENTER }
    lettering.color = ui.colors.loud
    local heading = blocks.words(self.heading, lettering, width, ui.isPhone and 10 or 16)
    -- A long speech scrolls away, to leave room for its answers.
    local isPinned = heading.height < ui.height / 5
    local body = { not isPinned and heading or nil }
    for number = 1, #self.cards do
        table.insert(body, self:cardBlock(number, width))
    end
    self.dialog:draw({
        head = { isPinned and heading or nil },
        body = body,
        leave = Menu.choice(keys.captioned(self.leaving, "back"), self, "press", "back"),
    })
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
