local Menu = require("interface.Menu")
local describe = require("dungeon.view.describe")
local keys = require("dungeon.view.keys")
local settings = require("interface.settings")
local sprites = require("dungeon.view.sprites")
local ui = require("interface.ui")

---How a run ended, under the sky that it leaves behind.
---@class EndingScreen: Screen
---@field private app App
---@field private run GameRunner
---@field private news? string about its score
---@field private menu Menu
---@field private dawn number 0 to 1
---@overload fun(app: App, run: GameRunner, news?: string): EndingScreen
local EndingScreen = class()

local NIGHT = { high = color(10, 8, 22), low = color(44, 34, 78), hill = color(22, 18, 36) }
local MORNING = { high = color(52, 92, 168), low = color(255, 178, 120), hill = color(30, 62, 50) }
local SUN, STAR = color(255, 226, 130), color(220, 220, 255)
local SECONDS_OF_DAWN, BANDS, STARS = 4, 48, 40

function EndingScreen:init(app, run, news)
    self.app, self.run, self.news, self.dawn = app, run, news, 0
    self.menu = Menu({
        Menu.choice(
            ("Play again (%s)"):format(keys.labelFor("confirm")),
            app,
            "startRun",
            run.mode
        ),
        Menu.choice("Same seed again", app, "startRun", run.mode, run.seed),
        Menu.choice("Title screen", app, "showTitle"),
    }, 3)
    if run.result == "won" and settings.isStill() then
        self.dawn = 1
    elseif run.result == "won" then
        tween(SECONDS_OF_DAWN, self, { dawn = 1 }, "quadOut")
    end
end

---@param from color
---@param to color
---@param share number
---@return color
local function blend(from, to, share)
    local function channel(name)
        return from[name] + (to[name] - from[name]) * share
    end
    return color(channel("r"), channel("g"), channel("b"))
end

---@private
---@param horizon number
function EndingScreen:drawScene(horizon)
    local dawn, middle, sky = self.dawn, ui.width / 2, ui.height - horizon
    local low, high = blend(NIGHT.low, MORNING.low, dawn), blend(NIGHT.high, MORNING.high, dawn)
    for band = 0, BANDS - 1 do
        fill(blend(low, high, band / BANDS))
        rect(0, horizon + sky * band / BANDS - 1, ui.width, sky / BANDS + 2)
    end
    ui.fill(STAR, 0.7 * (1 - dawn))
    for star = 1, STARS do
        ellipse(star * 0.618 % 1 * ui.width, horizon + star * star * 0.137 % 1 * sky, 2 + star % 2)
    end
    local hasWon = self.run.result == "won"
    if hasWon then
        local y = horizon - 100 + 120 * dawn
        tint(255, 220, 140, 150 * dawn)
        sprites.draw("glow", middle, y, 460)
        noTint()
        fill(SUN)
        ellipse(middle, y, 190)
    end
    fill(blend(NIGHT.hill, MORNING.hill, dawn))
    rect(0, 0, ui.width, horizon)
    sprites.draw(hasWon and "princess" or "bones", middle - (hasWon and 34 or 0), horizon + 40, 112)
    if hasWon then
        sprites.draw("dawn_lantern", middle + 46, horizon + 22, 76)
    end
end

function EndingScreen:draw()
    local run, middle, horizon = self.run, ui.width / 2, ui.height / 2 + 50
    local hasWon = run.result == "won"
    self:drawScene(horizon)
    local title = { font = "title", size = 48, color = ui.colors.loud, align = CENTER }
    title.shadow = true
    ui.label(hasWon and "Good morning!" or "The night goes on", middle, horizon + 176, title)

    local y = horizon - 26
    local function write(words, lettering, gap)
        lettering.align, lettering.hangs, lettering.wrap = CENTER, true, 820
        y = y - select(2, ui.label(words, middle, y, lettering)) - gap
    end
    write(describe.ending(run), { size = 20, font = "bold" }, 8)
    write(describe.epilogue(run), { font = "serif", color = ui.colors.speech }, 14)
    write("Score " .. run:score(), { size = 26, font = "bold", color = ui.colors.loud }, 4)
    write(self.news or "", { size = 15 }, 6)
    local figures = "Turns %d, gold %d, monsters beaten %d, defeats %d\nSeed %d, %s mode"
    figures = figures:format(run.turn, run.player.gold, run.kills, run.defeats, run.seed, run.mode)
    write(figures, { size = 15, color = ui.colors.quiet }, 14)
    self.menu:draw(self.app.buttons, math.max(Menu.ROW + 4, y), 250)
end

---@param meaning string
function EndingScreen:press(meaning)
    if meaning == "back" then
        self.app:showTitle()
    else
        self.menu:press(meaning)
    end
end

return EndingScreen
