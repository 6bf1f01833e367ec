local Menu = require("engine.ui.Menu")
local campaign = require("games.dungeon.rules.campaign")
local fitted = require("engine.ui.fitted")
local frame = require("engine.ui.frame")
local keys = require("games.dungeon.view.keys")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

---@class TitleScreen: Screen
---@field private app App
---@field private menu Menu
---@overload fun(app: App): TitleScreen
local TitleScreen = class()

local TILE, HERO, COLUMNS = 100, "hero", 3
local MODE_LABELS = { story = "New story game", iron = "New iron game (one life)" }

-- Who stands round the lantern: the sprite, its distance from the middle, and its size.
---@type [string, number, number][]
local CAST = {
    { "troll", -430, 130 },
    { "frog", -310, 96 },
    { HERO, -140, 140 },
    { "dawn_lantern", 0, 116 },
    { "ankle_biter", 165, -90 },
    { "ghost", 290, -110 },
    { "skeleton", 420, -120 },
}

function TitleScreen:init(app)
    self.app = app
    local runs, choices = app.folder:unfinished(), {}
    if runs[1] then
        local summary = runs[1].summary
        local label = summary and ("Continue at depth %s"):format(summary.depth) or "Continue"
        table.insert(choices, Menu.choice(label, app, "resumeRun", runs[1].stem))
    end
    local modes = app.options.mode == "iron" and { "iron", "story" } or { "story", "iron" }
    for _, mode in ipairs(modes) do
        table.insert(choices, Menu.choice(MODE_LABELS[mode], app, "setOut", mode))
    end
    table.insert(choices, Menu.choice("Daily run (one life)", app, "startDailyRun"))
    if runs[2] then
        table.insert(choices, Menu.choice("Other unfinished runs", app, "showSavedRuns", runs))
    end
    table.insert(choices, {
        label = "Asteroids",
        action = function()
            frame.switchTo("asteroids")
        end,
    })
    table.insert(choices, Menu.choice("Mods", app, "showMods"))
    table.insert(choices, Menu.choice("Scores and bestiary", app, "showHighScores"))
    table.insert(choices, Menu.choice("Settings", app, "showSettings"))
    table.insert(choices, Menu.choice("Help", app, "showHelp"))
    table.insert(choices, { label = "Quit", action = frame.quit })
    self.menu = Menu(choices, COLUMNS)
end

---@param horizon number
local function drawRoom(horizon)
    -- On whole pixels, or seams show between the tiles.
    local middle = vec2(ui.width / 2 * ui.scale // 1, horizon * ui.scale // 1) / ui.scale
    local size = 2 * math.ceil(TILE * ui.scale / 2) / ui.scale
    local columns, rows = math.ceil(ui.width / size / 2), math.ceil(ui.height / size)
    for row = -rows, rows do
        for column = -columns, columns do
            local place = middle + vec2(column, row + 0.5) * size
            local light = math.max(0.1, 0.62 - place:dist(middle) / 1100)
            local floor = "cellar_floor_" .. (row * 7 + column * 3) % 2 + 1
            tint(255 * light, 235 * light, 215 * light)
            local name = row < 0 and floor or row == 0 and "cellar_wall" or "cellar_rock"
            sprite(sprites.get(name), place.x, place.y, size, size)
        end
    end
    tint(255, 200, 110, 90)
    sprite(sprites.get("glow"), middle.x, middle.y, 280, 280)
    noTint()
end

---@private
---@param top number
function TitleScreen:drawHeroButton(top)
    local challenge = self.app.outset.challenge or 0
    local label = ("Playing as %s%s. Change (%s)"):format(
        campaign.hero().name,
        challenge > 0 and ", challenge " .. challenge or "",
        keys.labelFor("sheet") or "click"
    )
    self.app.buttons:labelled(ui.area(ui.width / 2 - 220, top - 39, 440, 39), label, function()
        self:press("sheet")
    end)
end

function TitleScreen:draw()
    local middle, top = ui.width / 2, math.min(ui.height, ui.height / 2 + 320)
    local rows = math.ceil(#self.menu.choices / COLUMNS) + 1
    local horizon = math.max(top - 260, rows * Menu.ROW + 90)
    local spread = math.min(1, ui.width / 1020)
    drawRoom(horizon)
    for _, member in ipairs(CAST) do
        local name, offset, width = member[1], member[2] * spread, member[3]
        local size, image =
            math.abs(width), sprites.get(name == HERO and campaign.hero().sprite or name)
        sprite(image, middle + offset, horizon - 72 + size / 2, fitted(image, width))
    end

    local title =
        { font = "title", size = 84, color = ui.colors.loud, align = CENTER, shadow = true }
    ui.label("Undercroft", middle, top - 68, title)
    local motto = { size = 20, align = CENTER, shadow = true }
    ui.label(
        campaign.words("Someone has stolen the mornings. {hero} is going down to get them."),
        middle,
        top - 138,
        motto
    )
    self:drawHeroButton(horizon - 84)
    self.menu:draw(self.app.buttons, horizon - 84 - Menu.ROW, 274)
end

---@param meaning string
function TitleScreen:press(meaning)
    if meaning == "help" then
        self.app:showHelp()
    elseif meaning == "sheet" then
        self.app:askForHero()
    else
        self.menu:press(meaning)
    end
end

return TitleScreen
