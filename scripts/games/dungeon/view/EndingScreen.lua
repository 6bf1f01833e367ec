local Column = require("engine.ui.Column")
local LastTurnsScreen = require("games.dungeon.view.LastTurnsScreen")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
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
---@field private column Column
---@field private dawn number 0 to 1
---@overload fun(app: App, run: GameRunner, news?: string): EndingScreen
local EndingScreen = class()

local NIGHT = { high = color(10, 8, 22), low = color(44, 34, 78), hill = color(22, 18, 36) }
local MORNING = { high = color(52, 92, 168), low = color(255, 178, 120), hill = color(30, 62, 50) }
local SUN, STAR = color(255, 226, 130), color(220, 220, 255)
local FIGURES = "Turns %d, gold %d, monsters beaten %d, defeats %d. Seed %d, %s mode%s."
local SECONDS_OF_DAWN, BANDS, STARS, GAP = 4, 48, 40, 8
local WIDEST_WORDS, WIDEST_BUTTON, FULL_SKY, LEAST_SKY = 840, 208, 212, 110

function EndingScreen:init(app, run, news)
    self.app, self.run, self.news, self.dawn = app, run, news, 0
    local again = { mode = run.mode, hero = run.hero, challenge = run.challenge }
    local playAgain = keys.captioned("Play again", "confirm")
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
    self.menu, self.story = Menu(choices), memoirs.storyOf(keepsakes.accountOf(run))
    self.column = Column()
    local hasSunrise = run.result == "won" and campaign.get().sunrise
    if hasSunrise and settings.isStill() then
        self.dawn = 1
    elseif hasSunrise then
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
---@return color
function EndingScreen:hillColor()
    return blend(NIGHT.hill, MORNING.hill, self.dawn)
end

---@private
---@param horizon number
---@param sky number its height
function EndingScreen:drawScene(horizon, sky)
    local dawn, middle, share = self.dawn, ui.width / 2, math.min(1, sky / FULL_SKY)
    local low, high = blend(NIGHT.low, MORNING.low, dawn), blend(NIGHT.high, MORNING.high, dawn)
    for band = 0, BANDS - 1 do
        fill(blend(low, high, band / BANDS))
        rect(0, horizon + sky * band / BANDS - 1, ui.width, sky / BANDS + 2)
    end
    ui.fill(STAR, 0.7 * (1 - dawn))
    for star = 1, STARS do
        ellipse(star * 0.618 % 1 * ui.width, horizon + star * star * 0.137 % 1 * sky, 2 + star % 2)
    end
    if dawn > 0 then
        local y = horizon + (120 * dawn - 100) * share
        tint(255, 220, 140, 150 * dawn)
        sprites.draw("glow", middle, y, 460 * share)
        noTint()
        fill(SUN)
        ellipse(middle, y, 190 * share)
    end
    fill(self:hillColor())
    rect(0, 0, ui.width, horizon)
    local hasWon = self.run.result == "won"
    local figure = hasWon and campaign.hero().sprite or "bones"
    local hasGoal = hasWon and campaign.get().goal
    sprites.draw(figure, middle - (hasGoal and 34 or 0) * share, horizon + 40 * share, 112 * share)
    if hasGoal then
        sprites.draw(sprites.ofGoal(), middle + 46 * share, horizon + 22 * share, 76 * share)
    end
    local title = { font = "title", size = 48 * share, color = ui.colors.loud, align = CENTER }
    title.shadow, title.within = true, ui.width - 24
    ui.label(describe.ending(self.run).title, middle, horizon + 176 * share, title)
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

---@private
---@param width number
---@return Block[]
function EndingScreen:words(width)
    local list = { blocks.space(ui.isPhone and 14 or 22) }
    for _, paragraph in ipairs(self:paragraphs()) do
        local words, lettering = paragraph[1], paragraph[2]
        lettering.align = CENTER
        if ui.isPhone then
            lettering.size = math.max(13, math.floor((lettering.size or 16) * 0.88))
        end
        list[#list + 1] = words ~= "" and blocks.words(words, lettering, width, GAP) or nil
    end
    return list
end

---The sky and the words scroll if they must, and the menu stays under them.
function EndingScreen:draw()
    local buttons, count = self.app.buttons, #self.menu.choices
    local columns, width = ui.isNarrow and 2 or count, math.min(WIDEST_WORDS, ui.width - 24)
    local menuWidth = math.min(columns * WIDEST_BUTTON, ui.width - 16)
    local menu, body = self.menu:blocks(buttons, menuWidth, columns), self:words(width)
    local menuHeight = blocks.heightOf(menu) + GAP
    local room = ui.height - menuHeight - blocks.heightOf(body)
    local sky = math.max(LEAST_SKY, math.min(ui.height / 2 - 50, room - GAP))
    local menuTop = menuHeight + math.max(0, room - sky)
    local function drawSky(area)
        self:drawScene(area.y, sky)
    end
    table.insert(body, 1, { height = sky, draw = drawSky })
    background(self:hillColor())
    self.column:draw(
        buttons,
        body,
        ui.area((ui.width - width) / 2, menuTop, width, ui.height - menuTop)
    )
    fill(self:hillColor())
    rect(0, 0, ui.width, menuTop)
    blocks.draw(menu, (ui.width - menuWidth) / 2, menuTop - GAP, menuWidth)
end

---@param meaning string
function EndingScreen:press(meaning)
    if meaning == "back" then
        self.app:showTitle()
    else
        self.column:press(meaning)
        self.menu:press(meaning)
    end
end

return EndingScreen
