local Menu = require("engine.ui.Menu")
local Stage = require("games.asteroids.view.Stage")
local blocks = require("engine.ui.blocks")
local clock = require("engine.clock")
local field = require("games.asteroids.rules.field")
local frame = require("engine.ui.frame")
local lists = require("engine.base.lists")
local ui = require("engine.ui.ui")

---Drifting asteroids, the high scores and a menu: before a game, and after game over.
---@class AttractScreen: Screen
---@field universe Universe
---@field rank? integer of the game that has just ended
---@field private app AsteroidsApp
---@field private stage AsteroidsStage
---@field private clock FixedClock
---@field private trouble? string why the scores cannot be read
---@field private scores HighScore[]
---@field private opened number
---@field private menu Menu
---@overload fun(app: AsteroidsApp, universe: Universe, rank?: integer): AttractScreen
local AttractScreen = class()

local SCORES_SHOWN, SECONDS_OF_DEAFNESS = 5, 0.8
local MENU_WIDTH, SCORES_WIDTH = 320, 420
local TITLE_COLOR = color(170, 240, 255)
local HINTS = "← → turn     ↑ thrust     Space fires     ↓ jumps to hyperspace\n"
    .. "WASD, a gamepad and the buttons on screen work too."

function AttractScreen:init(app, universe, rank)
    self.app, self.universe, self.rank, self.opened = app, universe, rank, ElapsedTime
    self.stage, self.clock = Stage(), clock.newFixed(field.STEPS_PER_SECOND, 7)
    self.scores, self.trouble = app.scores:on(app.board)
    self.menu = Menu({
        Menu.choice(universe.result and "Play again" or "Play", app, "startGame"),
        Menu.choice("Go to the dungeon", app, "leave"),
        Menu.quit("Quit") or Menu.choice("Recordings", app, "showFiles"),
    })
end

---@param words string
---@param lettering Lettering
---@param height number
---@return Block
local function lineOf(words, lettering, height)
    local function draw(area)
        lettering.align, lettering.shadow, lettering.within = CENTER, true, area.width
        ui.label(words, area.x + area.width / 2, area.y + height / 2, lettering)
    end
    return { height = height, draw = draw }
end

---@private
---@param width number
---@return Block[]
function AttractScreen:scoreLines(width)
    if #self.scores == 0 then
        local lettering = { font = "bold", align = CENTER, shadow = true }
        return { self.trouble and blocks.words(self.trouble, lettering, width) }
    end
    local heading = self.app.board == "modded" and "High scores with mods" or "High scores"
    local lines = { lineOf(heading, { font = "bold", size = 18 }, 36) }
    for row = 1, math.min(#self.scores, SCORES_SHOWN) do
        -- The game just played takes the last row if it would not be shown.
        local rank = row == SCORES_SHOWN and math.max(row, self.rank or 0) or row
        local entry, isNew = self.scores[rank], rank == self.rank
        local words = (ui.isPhone and "%s%2d. %7d  %-8s %s" or "%s%3d. %7d   %-8s  %s  "):format(
            isNew and "▶" or " ",
            rank,
            entry.score,
            entry.remark:sub(1, 8),
            entry.date:sub(1, 10)
        )
        local shade = isNew and ui.colors.loud or ui.colors.quiet
        local lettering = { font = "code", size = 17, color = shade }
        table.insert(lines, lineOf(words, lettering, ui.isPhone and 22 or 25))
    end
    return lines
end

---@private
---@return Block[]
function AttractScreen:blocks()
    local width = math.min(ui.width - 16, MENU_WIDTH + SCORES_WIDTH)
    local title = self.universe.result and "GAME OVER" or "ASTEROIDS"
    local lettering = { font = "code", size = ui.isPhone and 52 or 76, color = TITLE_COLOR }
    local list = { lineOf(title, lettering, lettering.size * (ui.isShort and 1.4 or 1.8)) }
    local isBeside = ui.isShort and #self.scores > 0
    local menuWidth = math.min(MENU_WIDTH, isBeside and width * 0.38 or width)
    local menu = blocks.centered(self.menu:blocks(self.app.buttons, menuWidth), menuWidth)
    if isBeside then
        table.insert(list, blocks.beside(self:scoreLines(width), { menu }, width - menuWidth))
    else
        lists.extend(list, self:scoreLines(width))
        lists.extend(list, { blocks.space(24), menu })
    end
    if not ui.isTouch then
        local hints = { size = ui.isPhone and 13 or 16, color = ui.colors.quiet, align = CENTER }
        hints.shadow = true
        lists.extend(
            list,
            { blocks.space(ui.isPhone and 8 or 48), blocks.words(HINTS, hints, width) }
        )
    end
    return { blocks.centered(list, width) }
end

---Someone who is still firing as the game ends has not asked for another.
---@private
---@return boolean
function AttractScreen:isDeaf()
    return self.universe.result and ElapsedTime - self.opened <= SECONDS_OF_DEAFNESS or false
end

function AttractScreen:draw()
    local steps, blend = self.clock:advance(DeltaTime)
    if self.app:top() == self then
        for _ = 1, steps do
            self.universe:step("drift")
        end
        frame.redrawIn(0)
    end
    self.stage:draw(self.universe, self.app:top() == self and blend or 1, 0)

    local list = self:blocks()
    blocks.draw(list, 0, (ui.height + blocks.heightOf(list)) / 2, ui.width)
    if self:isDeaf() then
        self.app.buttons:clear()
    end
end

---@param meaning string
function AttractScreen:press(meaning)
    if not self:isDeaf() then
        self.menu:press(meaning)
    end
end

return AttractScreen
