local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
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

local TILE, COLUMN_WIDTH, HERO_BUTTON_WIDTH = 100, 280, 440
-- From the top of the title to the floor under the cast, at full size.
local SCENE_HEIGHT, FLOOR_DEPTH, NARROW_SIZE = 344, 84, 0.8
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
    self.menu = Menu(choices)
end

---@param horizon number
---@param share number of the full size
local function drawRoom(horizon, share)
    -- On whole pixels, or seams show between the tiles.
    local middle = vec2(ui.width / 2 * ui.scale // 1, horizon * ui.scale // 1) / ui.scale
    local size = 2 * math.ceil(TILE * share * ui.scale / 2) / ui.scale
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
    sprite(sprites.get("glow"), middle.x, middle.y, 280 * share, 280 * share)
    noTint()
end

---@private
---@return boolean
function TitleScreen:hasChoiceOfHero()
    return campaign.heroes()[2] ~= nil or campaign.hardestChallenge() > 0
end

---@private
---@param width number the most
---@return Block
function TitleScreen:heroButton(width)
    local challenge = self.app.outset.challenge or 0
    local label = ("Playing as %s%s. Change"):format(
        campaign.hero().name,
        challenge > 0 and ", challenge " .. challenge or ""
    )
    local choice = Menu.choice(keys.captioned(label, "sheet"), self, "press", "sheet")
    width = math.min(width, HERO_BUTTON_WIDTH)
    return blocks.centered({ blocks.buttons(self.app.buttons, { choice }, width) }, width)
end

---@param floor number
---@param share number of the full size
local function drawCast(floor, share)
    local spread = ui.isPhone and share or math.min(1, ui.width / 1020)
    local cast = lists.extend({ campaign.hero().sprite }, campaign.get().cast or {})
    for index, name in ipairs(cast) do
        local offset, width = STANDS[index][1] * spread, STANDS[index][2] * share
        if math.abs(offset) + math.abs(width) / 2 <= ui.width / 2 + 10 then
            local image = sprites.get(name)
            sprite(image, ui.width / 2 + offset, floor + math.abs(width) / 2, fitted(image, width))
        end
    end
end

---@param top number
---@param share number of the full size
local function drawHeading(top, share)
    local played, middle, room = campaign.get(), ui.width / 2, ui.width - 40
    local title = { font = "title", size = 84 * share, color = ui.colors.loud, align = CENTER }
    title.shadow, title.within = true, room
    ui.label(played.title or played.name, middle, top - 68 * share, title)
    local motto = { size = math.max(14, 20 * share), align = CENTER, shadow = true, hangs = true }
    motto[ui.isNarrow and "wrap" or "within"] = room
    ui.label(campaign.words(played.motto or played.description), middle, top - 126 * share, motto)
end

function TitleScreen:draw()
    local columns = ui.isNarrow and 2 or ui.isShort and 4 or 3
    local width = math.min(columns * COLUMN_WIDTH, ui.width - 16)
    local rows = self.menu:blocks(self.app.buttons, width, columns)
    if self:hasChoiceOfHero() then
        table.insert(rows, 1, self:heroButton(width))
    end
    local menuHeight = blocks.heightOf(rows) + 4
    local share =
        math.min(ui.isNarrow and NARROW_SIZE or 1, (ui.height - menuHeight) / SCENE_HEIGHT)
    local spare = ui.height - menuHeight - SCENE_HEIGHT * share
    local menuTop = menuHeight + spare * (ui.isPhone and 0.5 or 0.7)
    drawRoom(menuTop + FLOOR_DEPTH * share, share)
    drawCast(menuTop + 12 * share, share)
    drawHeading(menuTop + SCENE_HEIGHT * share, share)
    blocks.draw(rows, (ui.width - width) / 2, menuTop, width)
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
