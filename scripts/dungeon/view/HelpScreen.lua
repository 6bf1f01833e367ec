local sprites = require("dungeon.view.sprites")
local ui = require("interface.ui")

---@class HelpScreen: Screen
---@field private app App
---@overload fun(app: App): HelpScreen
local HelpScreen = class()

local KEYS = {
    { "Arrows, WASD", "Step, attack or open" },
    { "Space", "Wait a turn" },
    { "X", "Explore" },
    { "F, Tab", "Fight, or close in" },
    { "R", "Rest until healed" },
    { "Enter", "Go down the WayDown" },
    { "C, I", "Character sheet" },
    { "1 to 9", "Use an item" },
    { "Esc", "Pause, save and quit" },
    { "Click", "Walk there" },
    { "Point", "See what something is" },
}

local LORE = {
    { "dawn_lantern", "Fetch the Dawn Lantern from the last level." },
    { "way_down", "The WayDown leads deeper, and Dot grows stronger. There is no way back." },
    { "key", "A key opens one chest or one locked door." },
    {
        "slime",
        "Some monsters only follow and stare. Speed lands blows; strength makes them hurt.",
    },
    { "rest", "Waiting heals, but something may hear." },
    {
        "bones",
        "Defeated in a story game, Dot wakes up and half her gold stays behind. An iron game ends.",
    },
}

function HelpScreen:init(app)
    self.app = app
end

function HelpScreen:draw()
    local area = ui.dialog("How to play", 960, 600)
    local top = area.y + area.height - 100
    for index, row in ipairs(KEYS) do
        local y = top - (index - 1) * 37
        ui.label(row[1], area.x + 175, y, { font = "bold", color = ui.colors.loud, align = RIGHT })
        ui.label(row[2], area.x + 192, y, {})
    end
    for index, row in ipairs(LORE) do
        local y = top - 10 - (index - 1) * 70
        sprites.draw(row[1], area.x + 490, y, 52)
        ui.label(row[2], area.x + 530, y, { wrap = 400 })
    end
    local note = { size = 14, color = ui.colors.quiet }
    ui.label("Every turn is saved as you play.", area.x + 40, area.y + 44, note)
    self.app.buttons:labelled(ui.area(ui.width / 2 - 90, area.y + 22, 180, 44), "Close", function()
        self.app:close()
    end, true)
end

---@param meaning string
function HelpScreen:press(meaning)
    if meaning == "back" or meaning == "confirm" or meaning == "help" or meaning == "wait" then
        self.app:close()
    end
end

return HelpScreen
