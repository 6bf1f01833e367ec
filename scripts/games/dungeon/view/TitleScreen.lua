local Menu = require("engine.ui.Menu")
local campaign = require("games.dungeon.rules.campaign")
local fitted = require("engine.ui.fitted")
local frame = require("engine.ui.frame")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local registry = require("games.dungeon.rules.registry")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

---@class TitleScreen: Screen
---@field private app App
---@field private menu Menu
---@overload fun(app: App): TitleScreen
local TitleScreen = class()

local TILE, COLUMNS = 100, 3
local MODE_LABELS = { story = "New story game", iron = "New iron game (one life)" }

-- Where the hero and then the campaign's cast stand: how far from the middle, and how wide. Those
-- with a negative width are mirrored, to face her.
local STANDS = {
    { -140, 140 },
    { 0, 116 },
    { 165, -90 },
    { -310, 96 },
    { 290, -110 },
    { -430, 130 },
    { 420, -120 },
}

function TitleScreen:init(app)
    self.app = app
    local runs, choices = app.folder:unfinishedOf(app.outset.campaign), {}
    if runs[1] then
        local summary = runs[1].summary
        local depth = summary and numbers.lastDepth > 1 and summary.depth
        local label = depth and "Continue at depth " .. depth or "Continue"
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
    if registry:all("campaign")[2] then
        table.insert(choices, Menu.choice("Another campaign", app, "askForCampaign"))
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
    table.insert(
        choices,
        Menu.quit("Quit") or Menu.choice("Saves and recordings", app, "showFiles")
    )
    self.menu = Menu(choices, COLUMNS)
end

---@param horizon number
local function drawRoom(horizon)
    -- On whole pixels, or seams show between the tiles.
    local middle = vec2(ui.width / 2 * ui.scale // 1, horizon * ui.scale // 1) / ui.scale
    local size = 2 * math.ceil(TILE * ui.scale / 2) / ui.scale
    local theme = registry:get("theme", campaign.get().theme)
    local columns, rows = math.ceil(ui.width / size / 2), math.ceil(ui.height / size)
    for row = -rows, rows do
        for column = -columns, columns do
            local place = middle + vec2(column, row + 0.5) * size
            local light = math.max(0.1, 0.62 - place:dist(middle) / 1100)
            local floor = theme.floors[(row * 7 + column * 3) % ((#theme.floors + 1) // 2) + 1]
            tint(255 * light, 235 * light, 215 * light)
            local name = row < 0 and floor or row == 0 and theme.wall or theme.rock
            sprite(sprites.get(name), place.x, place.y, size, size)
        end
    end
    tint(255, 200, 110, 90)
    sprite(sprites.get("glow"), middle.x, middle.y, 280, 280)
    noTint()
end

---@private
---@return boolean
function TitleScreen:hasChoiceOfHero()
    return campaign.heroes()[2] ~= nil or campaign.hardestChallenge() > 0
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
    local played = campaign.get()
    for index, name in ipairs(lists.extend({ campaign.hero().sprite }, played.cast or {})) do
        local offset, width = table.unpack(STANDS[index])
        local image, y = sprites.get(name), horizon - 72 + math.abs(width) / 2
        sprite(image, middle + offset * spread, y, fitted(image, width))
    end

    local title = { font = "title", size = 84, color = ui.colors.loud, align = CENTER }
    title.shadow, title.within = true, ui.width - 40
    ui.label(played.title or played.name, middle, top - 68, title)
    local motto = { size = 20, align = CENTER, shadow = true, within = ui.width - 40 }
    ui.label(campaign.words(played.motto or played.description), middle, top - 138, motto)
    if self:hasChoiceOfHero() then
        self:drawHeroButton(horizon - 84)
    end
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
