local LastTurnsScreen = require("games.dungeon.view.LastTurnsScreen")
local Menu = require("engine.ui.Menu")
local campaign = require("games.dungeon.rules.campaign")
local describe = require("games.dungeon.view.describe")
local keepsakes = require("games.dungeon.view.keepsakes")
local keys = require("games.dungeon.view.keys")
local links = require("games.dungeon.view.links")
local memoirs = require("games.dungeon.view.memoirs")
local page = require("engine.page")
local runFiles = require("games.dungeon.saves.runFiles")
local settings = require("engine.ui.settings")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

---How a run ended, under the sky that it leaves behind.
---@class EndingScreen: Screen
---@field private app App
---@field private run GameRunner
---@field private news? string about its score
---@field private story string its route, kit and lessons
---@field private menu Menu
---@field private dawn number 0 to 1
---@overload fun(app: App, run: GameRunner, news?: string): EndingScreen
local EndingScreen = class()

local NIGHT = { high = color(10, 8, 22), low = color(44, 34, 78), hill = color(22, 18, 36) }
local MORNING = { high = color(52, 92, 168), low = color(255, 178, 120), hill = color(30, 62, 50) }
local SUN, STAR = color(255, 226, 130), color(220, 220, 255)
local FIGURES = "Turns %d, gold %d, monsters beaten %d, defeats %d. Seed %d, %s mode%s."
local SECONDS_OF_DAWN, BANDS, STARS, GAP = 4, 48, 40, 8

function EndingScreen:init(app, run, news)
    self.app, self.run, self.news, self.dawn = app, run, news, 0
    local again = { mode = run.mode, hero = run.hero, challenge = run.challenge }
    local playAgain = ("Play again (%s)"):format(keys.labelFor("confirm"))
    local choices = {
        Menu.choice(playAgain, app, "startRun", again),
        Menu.choice("Same seed again", app, "startRun", runFiles.origins(run)),
    }
    if campaign.heroes()[2] or campaign.hardestChallenge() > 0 then
        table.insert(choices, Menu.choice("Another hero", app, "askForHero", run.mode))
    end
    if app.play.session.recent[1] then
        table.insert(choices, Menu.choice("The last turns", self, "showLastTurns"))
    end
    if page.exists() then
        table.insert(choices, Menu.choice("Copy a link", self, "copyLink"))
    end
    table.insert(choices, Menu.choice("Title screen", app, "showTitle"))
    self.menu, self.story = Menu(choices, #choices), memoirs.storyOf(keepsakes.accountOf(run))
    if run.result == "won" and settings.isStill() then
        self.dawn = 1
    elseif run.result == "won" then
        tween(SECONDS_OF_DAWN, self, { dawn = 1 }, "quadOut")
    end
end

function EndingScreen:copyLink()
    links.copy(self.run)
end

function EndingScreen:showLastTurns()
    self.app:open(LastTurnsScreen(self.app, self.app.play.session.recent))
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
    local figure = hasWon and campaign.hero().sprite or "bones"
    sprites.draw(figure, middle - (hasWon and 34 or 0), horizon + 40, 112)
    if hasWon and campaign.get().goal then
        sprites.draw(sprites.ofGoal(), middle + 46, horizon + 22, 76)
    end
end

---@private
---@return [string, Lettering][] paragraphs
function EndingScreen:paragraphs()
    local run, ending = self.run, describe.ending(self.run)
    local figures = FIGURES:format(
        run.turn,
        run.player.gold,
        run.score.kills,
        run.score.defeats,
        run.seed,
        run.mode,
        run.challenge > 0 and ", challenge " .. run.challenge or ""
    )
    return {
        { ending.summary, { size = 20, font = "bold" } },
        { ending.epilogue, { font = "serif", color = ui.colors.speech } },
        { "Score " .. run.score:total(), { size = 26, font = "bold", color = ui.colors.loud } },
        { self.news or "", { size = 15 } },
        { self.story, { size = 14 } },
        { figures, { size = 14, color = ui.colors.quiet } },
    }
end

function EndingScreen:draw()
    local paragraphs, middle, needed = self:paragraphs(), ui.width / 2, Menu.ROW + 40
    for _, paragraph in ipairs(paragraphs) do
        local lettering = paragraph[2]
        lettering.align, lettering.hangs, lettering.wrap = CENTER, true, 840
        needed = needed + select(2, ui.measure(paragraph[1], lettering)) + GAP
    end
    local horizon = math.max(ui.height / 2 + 50, needed)
    self:drawScene(horizon)
    local title = { font = "title", size = 48, color = ui.colors.loud, align = CENTER }
    title.shadow = true
    ui.label(
        describe.ending(self.run).title,
        middle,
        math.min(ui.height - 36, horizon + 176),
        title
    )

    local y = horizon - 22
    for _, paragraph in ipairs(paragraphs) do
        y = y - select(2, ui.label(paragraph[1], middle, y, paragraph[2])) - GAP
    end
    self.menu:draw(self.app.buttons, y - GAP, math.min(200, ui.width / #self.menu.choices - 12))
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
