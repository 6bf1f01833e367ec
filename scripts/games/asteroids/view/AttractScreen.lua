local Menu = require("engine.ui.Menu")
local Stage = require("games.asteroids.view.Stage")
local clock = require("engine.clock")
local field = require("games.asteroids.rules.field")
local frame = require("engine.ui.frame")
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

---@private
---@param top number
function AttractScreen:drawScores(top)
    local middle = ui.width / 2
    local heading = self.app.board == "modded" and "High scores with mods" or "High scores"
    heading = #self.scores > 0 and heading or self.trouble or ""
    ui.label(heading, middle, top, { font = "bold", size = 18, align = CENTER, shadow = true })
    for row = 1, math.min(#self.scores, SCORES_SHOWN) do
        -- The game just played takes the last row if it would not be shown.
        local rank = row == SCORES_SHOWN and math.max(row, self.rank or 0) or row
        local entry, isNew = self.scores[rank], rank == self.rank
        local words = ("%s%3d. %7d   %-8s  %s  "):format(
            isNew and "▶" or " ",
            rank,
            entry.score,
            entry.remark:sub(1, 8),
            entry.date:sub(1, 10)
        )
        local shade = isNew and ui.colors.loud or ui.colors.quiet
        local lettering = { font = "code", size = 17, color = shade, align = CENTER, shadow = true }
        ui.label(words, middle, top - 8 - 25 * row, lettering)
    end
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

    local middle, top = ui.width / 2, ui.height / 2 + 350
    local title = { font = "code", size = 76, color = TITLE_COLOR, align = CENTER, shadow = true }
    ui.label(self.universe.result and "GAME OVER" or "ASTEROIDS", middle, top - 135, title)
    self:drawScores(top - 225)
    self.menu:draw(self.app.buttons, top - (#self.scores > 0 and 400 or 300), 320)
    local hints = { size = 16, color = ui.colors.quiet, align = CENTER, shadow = true }
    ui.label(HINTS, middle, top - 610, hints)
end

---@param meaning string
function AttractScreen:press(meaning)
    -- Someone who is still firing as the game ends has not asked for another.
    if not self.universe.result or ElapsedTime - self.opened > SECONDS_OF_DEAFNESS then
        self.menu:press(meaning)
    end
end

return AttractScreen
